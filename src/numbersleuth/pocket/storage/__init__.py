"""What the device keeps, as named records of JSON."""
