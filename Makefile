PYTHON ?= python3
EXTRAS ?=
BIN := .venv/bin
# Each worker has a Postgres of its own, and one core: numpy's threads would only spin.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# The tests start many processes, and each would otherwise compile every library again.
unexport PYTHONDONTWRITEBYTECODE

comma := ,
RUNTIME := .venv/.installed-base$(subst $(comma),-,$(EXTRAS))
DEVELOPMENT := .venv/.installed-dev
MODELS := .venv/.installed-dev-models

.PHONY: install-dev install-models run chat studio test test-full chaos lint format docs constraints

run: $(RUNTIME)
	$(BIN)/shopgraph serve $(ARGS)

chat: $(RUNTIME)
	$(BIN)/shopgraph chat $(ARGS)

studio: $(DEVELOPMENT)
	$(BIN)/langgraph dev $(ARGS)

test: $(DEVELOPMENT)
	$(PYTEST) -m "not slow" $(ARGS)

test-full: $(MODELS)
	$(PYTEST) $(ARGS)

# Shoppers against two servers that are killed, paused and cut off. ARGS="--seed 7 --faults 10"
chaos: $(DEVELOPMENT)
	$(BIN)/python -m tests.chaos $(ARGS)

lint: $(DEVELOPMENT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(DEVELOPMENT)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

install-dev: $(DEVELOPMENT)
install-models: $(MODELS)

# Redraws the README's diagram from the graph.
docs: $(DEVELOPMENT)
	$(BIN)/python -m agent_graph.diagram README.md

# Pins the versions that are installed now.
constraints: $(MODELS)
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Shopgraph needs Python 3.11 or newer. Try: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

$(RUNTIME): pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute or two the first time"
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".$(if $(EXTRAS),[$(EXTRAS)])"
	@touch $@

# Most modules of these packages are never imported, so compiling them all would waste minutes.
$(DEVELOPMENT): pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable ".[dev]"
	@touch $@

$(MODELS): $(DEVELOPMENT)
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable ".[dev,models]"
	@touch $@
