WITH := scripts/with-tools
PORT ?= 8080

.PHONY: serve dist cli test lint unit journeys
.NOTPARALLEL:

serve:
	$(WITH) web trunk serve --port $(PORT) --dist target/serve

dist:
	$(WITH) web trunk build

cli:
	$(WITH) rust cargo build --locked --release --package farlook-cli

test: lint unit journeys

lint:
	$(WITH) web,lint cargo fmt --all --check
	$(WITH) web,lint cargo clippy --locked --workspace --all-targets -- -D warnings
	$(WITH) node npx eslint --max-warnings 0
	$(WITH) node npx tsc

unit:
	$(WITH) rust cargo test --locked --workspace

journeys: dist cli
	$(WITH) browser npx playwright test --config tests/playwright.config.js
