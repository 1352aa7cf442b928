// Links between categories, and between pages.

import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { browseLink } from "./address.js";
import { categoryName } from "./facets.js";
import { PAGE_SIZE, pageOf } from "./listing.js";

export function departments(paths, { category, q }) {
  const current = category?.split("/")[0] ?? (q ? null : "");
  const link = (path) =>
    browseLink(
      "a",
      { category: path },
      { "aria-current": path === current },
      path ? categoryName(path) : t.all,
    );
  return (
    paths.length > 0 &&
    h("nav.departments", { "aria-label": t.categories }, ["", ...paths].map(link))
  );
}

export function breadcrumbs(category = "") {
  const steps = category.split("/").slice(0, -1);
  const paths = steps.map((_, index) => steps.slice(0, index + 1).join("/"));
  const link = (path) => [
    browseLink("a", { category: path }, {}, categoryName(path)),
    icon("right"),
  ];
  return paths.length > 0 && h("p.breadcrumbs", paths.map(link));
}

export function subcategories(paths) {
  const link = (path) => browseLink("a.pill", { category: path }, {}, categoryName(path));
  return paths.length > 0 && h("div.pills.subcategories", paths.map(link));
}

export function pager(wanted, total) {
  const [current, last] = [pageOf(wanted), Math.ceil(total / PAGE_SIZE)];
  const exists = (page) => page >= 1 && page <= last;
  const link = (page, attributes, content) =>
    exists(page) && browseLink("a.icon-button", { ...wanted, page }, attributes, content);
  const shown = [...new Set([1, current - 1, current, current + 1, last])].filter(exists);
  const numbers = shown.map((page, index) => [
    page - shown[index - 1] > 1 && h("span.muted", "…"),
    link(page, { "aria-current": page === current, "aria-label": t.pageNumber(page) }, page),
  ]);
  return (
    last > 1 &&
    h(
      "nav.pager",
      { "aria-label": t.pages },
      link(current - 1, { "aria-label": t.previousPage }, icon("left")),
      numbers,
      link(current + 1, { "aria-label": t.nextPage }, icon("right")),
    )
  );
}
