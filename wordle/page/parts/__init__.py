"""Views that several screens use. Their styles are in static/css/."""
