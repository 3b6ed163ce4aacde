apiVersion: v2
name: pools
description: Prints what poolsmith does for the benchmark's Workers, which are its values.
version: 1.0.0
