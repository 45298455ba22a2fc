"""What the browser tells the page outside any one element: keys, pastes, the worker's messages."""
