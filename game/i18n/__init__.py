"""Events and reason codes become sentences here, in the language that `language.use` chose."""
