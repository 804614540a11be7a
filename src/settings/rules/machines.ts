import type { Family } from './index.ts'

export const MACHINES = {
  'remote-delete': {
    title: ['Deleting on another machine', '在其他机器上删除', '在其他機器上刪除'],
    reason: [
      'deletes on another machine or in a container, where nothing is kept',
      '会在其他机器或容器中删除，那里的内容不会被保留',
      '會在其他機器或容器中刪除，那裡的內容不會被保留',
    ],
    advice: 'Rename it there, or copy it here first.',
    example: "ssh box 'rm -rf ~/app'",
    forms: ['ansible -m|--module-name=file|ansible.builtin.file -a|--args=*state=absent* !-C|--check'],
    remoteForms: [
      'git reset --hard',
      'git stash drop|clear',
      'git branch -D',
      'git checkout|switch -f|--force|--discard-changes',
      'git checkout .',
      'git restore !--staged',
      'shred',
      'truncate -s|--size=0',
      'remove-item|del|rd',
    ],
  },
  'remote-sync': {
    title: ['Mirroring with deletion to a remote', '带删除地同步到远端', '帶刪除地同步到遠端'],
    reason: [
      'deletes files in remote storage, where nothing is kept',
      '会删除远端存储中的文件，那里的内容不会被保留',
      '會刪除遠端儲存空間中的檔案，那裡的內容不會被保留',
    ],
    advice: 'Show the user the result of --dry-run, or copy without deleting.',
    example: 'rsync -a --delete dist/ box:/srv/app/',
    forms: [
      'rclone purge|delete|deletefile|cleanup|dedupe ... *:* !-n',
      'rclone sync|bisync * *:* !-n',
      'rclone move|moveto *:* !-n',
      'lftp -e|-c=*--delete*',
    ],
  },
} satisfies Family
