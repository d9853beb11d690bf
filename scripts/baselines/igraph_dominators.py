"""Reads an edge list or a GraphML file, and prints how many vertices its first vertex immediately dominates."""

import sys

import igraph

path: str = sys.argv[1]
if path.endswith(".graphml"):
    graph = igraph.Graph.Read_GraphML(path)
else:
    graph = igraph.Graph.Read_Ncol(path, directed=True, weights=False)
print(graph.dominator(0).count(0))
