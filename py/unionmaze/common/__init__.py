"""What every other folder uses: errors, phrases, seeded randomness, and long work in slices."""
