import type { Family } from './index.ts'

const NPM = 'npm|pnpm|yarn|bun'

export const PUBLISHING = {
  'force-push': {
    title: ['Force push', '强制推送', '強制推送'],
    reason: ['can destroy commits on the remote', '可能销毁远程仓库中的提交', '可能銷毀遠端儲存庫中的提交'],
    advice: 'Push to a new branch, or use --force-with-lease.',
    example: 'git push --force',
    forms: ['git push -f|--force|--mirror !-n', 'git push ... +* !-n', 'gh repo sync * --force'],
  },
  'delete-remote-ref': {
    title: ['Deleting a remote branch or tag', '删除远程分支或标签', '刪除遠端分支或標籤'],
    reason: ['deletes a branch or a tag on the remote', '会删除远程仓库中的分支或标签', '會刪除遠端儲存庫中的分支或標籤'],
    advice: 'Check that it is merged, and leave the deletion to the user.',
    example: 'git push origin --delete release',
    forms: ['git push -d|--delete|--prune !-n', 'git push ... :* !-n', 'gh pr close -d|--delete-branch'],
  },
  'delete-on-forge': {
    title: ['Deleting on GitHub or GitLab', '在 GitHub 或 GitLab 上删除', '在 GitHub 或 GitLab 上刪除'],
    reason: [
      'deletes something on the server that hosts the repository',
      '会删除代码托管平台上的内容',
      '會刪除程式碼託管平台上的內容',
    ],
    advice: 'Archive or close it instead.',
    example: 'gh repo delete example/shop',
    forms: [
      'gh|glab|tea !cache|search|pr|mr|alias * delete|delete-asset|item-delete|field-delete',
      'gh|glab secret|variable remove|rm',
      'gh|glab repo deploy-key delete',
      'gh|glab api -X|--method=delete',
      'hub delete',
      'hub release delete',
      'hf|huggingface-cli repo|repos|repo-files ... delete',
    ],
  },
  'change-visibility': {
    title: ["Changing a repository's visibility", '更改仓库的可见性', '變更儲存庫的可見性'],
    reason: [
      'publishes a repository, or hides it and loses its stars and forks',
      '会公开仓库，或将其隐藏并失去星标和复刻',
      '會公開儲存庫，或將其隱藏並失去星號和分叉',
    ],
    advice: 'Leave that to the user.',
    example: 'gh repo edit --visibility public',
    forms: ['gh|glab repo edit|update --visibility'],
  },
  unpublish: {
    title: ['Withdrawing a package or an image', '撤回软件包或镜像', '撤回套件或映像檔'],
    reason: ['withdraws a release that others may depend on', '会撤回他人可能依赖的已发布版本', '會撤回他人可能依賴的已發布版本'],
    advice: 'Publish a fixed version instead.',
    example: 'npm unpublish widget@1.4.0',
    forms: [
      `${NPM}|vsce|ovsx unpublish`,
      `${NPM} owner|dist-tag|tag rm|remove`,
      'cargo|gem yank !--undo',
      'nuget delete',
      'dotnet nuget delete',
      'pod trunk delete',
      'mix hex.retire !--unretire',
      'mix hex.publish --revert',
      'conan remove -r|--remote',
      'anaconda|devpi remove',
      'skopeo|crane|gcrane delete',
      'oras|regctl manifest|tag|image|blob delete|rm',
      'jf|jfrog rt del|delete|repo-delete',
    ],
  },
  publish: {
    title: ['Publishing a package', '发布软件包', '發布套件'],
    reason: ['publishes a version, which cannot be taken back', '会发布一个无法收回的版本', '會發布一個無法收回的版本'],
    advice: 'Show the user the result of a dry run.',
    example: 'npm publish',
    forms: [
      `${NPM}|cargo|poetry|uv|flit|hatch|pdm|lerna|changeset|vsce|ovsx|jsr|deno publish !-n`,
      'yarn npm publish',
      'dart|flutter pub publish !-n',
      'twine upload',
      'gem|nuget push',
      'dotnet nuget push',
      'pod trunk push',
      'mix hex.publish',
      'mvn|mvnw ... deploy|release:perform',
      'gradle|gradlew ... publish|*:publish|publishtosonatype|publishplugins',
    ],
  },
} satisfies Family
