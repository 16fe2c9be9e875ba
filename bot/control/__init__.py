"""The order gate, who owns which unit, and standing directives."""
