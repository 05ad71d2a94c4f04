interface:
  display_name: "{{title}}"
  short_description: {{description}}
  default_prompt: "对此项目使用 ${{name}}。"
policy:
  allow_implicit_invocation: true
