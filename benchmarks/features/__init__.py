"""Times every feature through the command line and the kiosk, on small and large inputs."""
