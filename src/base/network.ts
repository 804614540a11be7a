/** Whether a folder lies on a filesystem that other machines may share. */
import { statfsSync } from 'node:fs'
import { realPath } from './files.ts'
import { raw } from './names.ts'

/** Linux's numbers for them. FUSE counts, since it does not tell sshfs or a virtual machine's share from a disk. */
const LINUX_TYPES = new Set(
  Object.values({
    nfs: 0x6969,
    smb: 0x517b,
    smb2: 0xfe53_4d42,
    cifs: 0xff53_4d42,
    plan9: 0x0102_1997,
    afs: 0x5346_414f,
    kafs: 0x6b41_4653,
    ceph: 0x00c3_6400,
    coda: 0x7375_7245,
    lustre: 0x0bd0_0bd0,
    gpfs: 0x4750_4653,
    beegfs: 0x1983_0326,
    gfs2: 0x0116_1970,
    ocfs2: 0x7461_636f,
    virtualBox: 0x786f_4256,
    fuse: 0x6573_5546,
  }),
)

export function mayBeOnNetwork(folder: string): boolean {
  // The real path of a mapped drive is that of its share.
  if (process.platform === 'win32') return realPath(folder).startsWith('\\\\')
  const { type } = statfsSync(raw(folder))
  // Other systems number their filesystems as they load them, so only the kind that holds the system is known to be local.
  return process.platform === 'linux' ? LINUX_TYPES.has(type) : type !== statfsSync('/').type
}
