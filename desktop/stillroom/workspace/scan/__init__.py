"""Reading the whole project: the scan, the map and the wiki."""
