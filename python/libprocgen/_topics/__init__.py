"""What each public function does. tools/write_python.py gives them their keywords."""
