interface:
  display_name: "{{title}}"
  short_description: {{description}}
  default_prompt: "Use ${{name}} on this project."
policy:
  allow_implicit_invocation: true
