"""Cells and numbers packed into integers, so that one operation applies to them all."""
