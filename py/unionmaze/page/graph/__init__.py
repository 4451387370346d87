"""The Sandbox tab's second subject: Kruskal's algorithm on a graph that is typed or drawn."""
