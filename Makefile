PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: play test check format bench bench-lab bench-tutor screenshots

play: $(VENV)/.game
	@$(BIN)/mathgame $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

bench: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.game

bench-lab: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.lab

bench-tutor: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks.tutor $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python -m tests.screenshots

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.game
