"""Positions, directions and shapes on the integer plane. Nothing here holds values."""
