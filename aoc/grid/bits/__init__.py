"""How cells and numbers are packed into integers, so that one operation serves them all."""
