PYTHON ?= python3
BIN := .venv/bin
PLAIN_DATASETTES := .venv-datasette-stable/bin/datasette .venv-datasette-alpha/bin/datasette

.PHONY: demo test example docs notebooks

demo: $(BIN)/opencode-report
	$(BIN)/opencode-report audit --demo

test: .venv/dev-installed $(PLAIN_DATASETTES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

# The demo's report, as it is kept in reports/example.
example: $(BIN)/opencode-report
	rm -rf reports/demo
	$(BIN)/opencode-report audit --demo
	$(BIN)/opencode-report report reports/demo/audit.db -o reports/example

# The pages that come from the code.
docs: $(BIN)/opencode-report
	$(BIN)/python docs/generate.py

# The notebooks' saved outputs, from the demo.
notebooks: .venv/dev-installed
	$(BIN)/python notebooks/refresh.py

$(BIN)/opencode-report: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev-installed: $(BIN)/opencode-report
	$(BIN)/pip install -q -e ".[dev]"
	touch $@

# A published folder must work with nothing but Datasette, in both of its versions.
# They are pinned, because an alpha may change any interface.
.venv-datasette-stable/bin/datasette: REQUIREMENT = datasette==0.65.8
.venv-datasette-alpha/bin/datasette: REQUIREMENT = datasette==1.0a49
$(PLAIN_DATASETTES): Makefile
	$(PYTHON) -m venv $(@:/bin/datasette=)
	$(@D)/pip install -q "$(REQUIREMENT)"
	touch $@
