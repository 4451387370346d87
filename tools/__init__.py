"""The build, the local server and the benchmarks. build.sh calls these."""
