"""What union-find is for: minimum spanning trees of graphs, and percolation."""
