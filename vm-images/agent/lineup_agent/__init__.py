"""The program that runs in every guest, and the code that adapters share."""
