"""The Sandbox view: typed unions and finds, on one variant or on two side by side."""
