"""What a lesson shows: a team’s page, the desk, the projector and the summary’s spreadsheets."""
