PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: serve build lint browser test test-firefox test-webkit test-slow bench

serve: build
	$(BIN)/wordle serve

build: $(READY)
	$(BIN)/python build.py $(BUILD_FLAGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browser: $(READY)
	$(BIN)/python -m tests.e2e.browsers

# Each of the three keeps one core busy at most.
test: $(READY)
	$(MAKE) --no-print-directory -j 3 build lint browser
	$(BIN)/pytest -n 2 --dist worksteal

test-firefox: build
	$(BIN)/python -m tests.e2e.browsers firefox
	$(BIN)/pytest -m firefox

test-webkit: build
	$(BIN)/python -m tests.e2e.browsers webkit
	xvfb-run --auto-servernum $(BIN)/pytest tests/e2e/test_webkit.py

test-slow: build browser
	$(BIN)/pytest -m slow

bench: build browser
	$(BIN)/python -m bench $(if $(PEER),--peer "$(PEER)") $(if $(BESIDE),--beside "$(BESIDE)") $(PARTS)

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordpath needs Python 3.11 or later, and $(PYTHON) is %d.%d. Name another: make PYTHON=python3.13" % sys.version_info[:2])'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[build,test]'
	touch $@
