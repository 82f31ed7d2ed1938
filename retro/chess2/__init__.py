"""CHESS2: xiangqi with figures that fight."""
