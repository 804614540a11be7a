/** Text that is short to write and, read naively, very slow to judge. None of it is ever run. */
export const SLOW_COMMANDS = {
  'a sed script that backtracks': `sed '${'\n    s/a/A/g;'.repeat(8)}\n    s|x|y|' a`,
  'an array doubled 40 times': `a=(x); ${'a=("${a[@]}" "${a[@]}"); '.repeat(40)}`,
  'a long variable used very often': `a=${'x'.repeat(30_000)}; ${'rm $a;'.repeat(150_000)}`,
  'a very long option': `grep -${'l'.repeat(100_000)}! a`,
  'a glob with very many names': `rm ${'a*/'.repeat(300_000)}`,
  'very many globs': `rm ${'a[b] '.repeat(200_000)}`,
  'substitutions in substitutions': `echo ${'$('.repeat(90)}${'w '.repeat(400_000)}${')'.repeat(90)}`,
  'a very long find': `find . ${'-name a -delete -o '.repeat(21_000)} -print`,
}
