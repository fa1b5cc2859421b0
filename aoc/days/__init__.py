"""The bundled solutions: one module a day, with its examples beside it."""
