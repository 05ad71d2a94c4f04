interface:
  display_name: Release notes
  short_description: Draft notes from the changes since the last tag
  brand_color: "#12A594"
  default_prompt: Use $release-notes to draft the notes for this version.
