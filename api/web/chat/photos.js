// A photo for the next message: chosen, taken, pasted or dropped.

import { path } from "../client/http.js";
import { t } from "../client/language.js";
import { call, shopperRequest } from "../client/session.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { State } from "../lib/state.js";
import { iconButton } from "../parts/buttons.js";
import { isOpen } from "./asking.js";

/** Null, or `{uploaded}`, which is a promise of the photo's id. */
export const attachment = new State(null);

async function attach(file) {
  const body = new FormData();
  body.set("file", file);
  const uploaded = call("POST", "upload/image", { body, repeatable: true }).then(
    ({ image_id }) => image_id,
  );
  isOpen.set(true);
  attachment.set({ uploaded });
  try {
    await uploaded;
  } catch (problem) {
    if (attachment.value?.uploaded === uploaded) attachment.set(null);
    throw problem;
  }
}

export function photoButtons() {
  function picker(name, label, capture) {
    function onchange() {
      if (input.files.length) attach(input.files[0]);
      input.value = "";
    }
    const input = h("input", { type: "file", accept: "image/*", capture, hidden: true, onchange });
    return [iconButton(name, label, () => input.click()), input];
  }
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  return [
    picker("picture", t.addPhoto),
    isHandheld && picker("camera", t.takePhoto, "environment"),
  ];
}

export function acceptPhotos(area) {
  function take(event, { files: [file] }) {
    area.classList.remove("dropping");
    if (!file) return;
    event.preventDefault();
    attach(file);
  }
  area.dataset.dropHint = t.dropPhoto;
  area.ondragover = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    area.classList.add("dropping");
  };
  area.ondragleave = () => area.classList.remove("dropping");
  area.ondrop = (event) => take(event, event.dataTransfer);
  area.onpaste = (event) => {
    // An office program copies its text with a picture of that text.
    if (!event.clipboardData.types.includes("text/plain")) take(event, event.clipboardData);
  };
}

export function attachmentPreview({ uploaded }) {
  const waiting = h("div.photo", h("span.spinner"));
  uploaded.then(
    (id) => waiting.replaceWith(uploadedPhoto(id)),
    () => {},
  );
  return [waiting, iconButton("close", t.removePhoto, () => attachment.set(null))];
}

/** The server's copy, which outlasts a reload, and is a JPEG even if the camera's was not. */
export function uploadedPhoto(id) {
  const frame = h("div.photo", icon("picture"));
  async function show(response) {
    const src = URL.createObjectURL(await response.blob());
    fill(frame, h("img", { src, alt: t.yourPhoto, onload: () => URL.revokeObjectURL(src) }));
  }
  shopperRequest("GET", path`upload/image/${id}`).then(show, () => (frame.title = t.photoExpired));
  return frame;
}
