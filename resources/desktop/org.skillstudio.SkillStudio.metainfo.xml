<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.skillstudio.SkillStudio</id>
  <name>Skill Studio</name>
  <summary>Write, check and cost agent skills</summary>
  <summary xml:lang="zh-CN">编写、检查智能体技能，并计算其开销</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Skill Studio shows what Claude Code, Codex, Gemini CLI and Pi each make of a skill, counts what the index of
      skills costs in every request, and edits without disturbing a byte that you did not change.
    </p>
  </description>
  <launchable type="desktop-id">org.skillstudio.SkillStudio.desktop</launchable>
  <provides>
    <binary>skill-studio</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
