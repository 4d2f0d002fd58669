"""`archive`: retiring notes, projects and skills."""
