"""Response time, memory, processor and power of a method, each in a process of its own."""
