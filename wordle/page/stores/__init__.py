"""What the page keeps in the browser and several views use. Each is built on `core/stored.py`."""
