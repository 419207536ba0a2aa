"""One module per topic. Each rule holds its detection, messages, fixers and examples."""
