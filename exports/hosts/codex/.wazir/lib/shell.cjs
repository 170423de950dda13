"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// tooling/src/shell/analyse.ts
var analyse_exports = {};
__export(analyse_exports, {
  analyse: () => analyse
});
module.exports = __toCommonJS(analyse_exports);

// tooling/src/generated/programs.ts
var PROGRAM_LINES = `
git	{"ordered":true,"values":"-c --git-dir --work-tree --namespace --config-env","chdir":"-C","subcommands":{"rm":{"operands":"delete","recursive":"-r","link":true,"globs":"git","when":{"--cached -n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"mv":{"special":"move","when":{"-n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"restore":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-s --source","special":"gitRestore","when":{"-S --staged":{"operands":"none"},"-W --worktree":{"operands":"write"}}},"checkout":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-b -B --orphan","special":"gitCheckout"},"reset":{"when":{"--hard":{"special":"gitReset"}}},"clean":{"values":"-e --exclude","operands":"delete","special":"gitClean","when":{"-n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"apply":{"values":"-p -C --directory --exclude --include","special":"applyDiff","when":{"--check --stat --numstat --summary --cached":{"operands":"none","first":"none","last":"none","changes":"","special":"none"},"--apply":{"special":"applyDiff"}}},"am":{"values":"-p -C","special":"applyDiff"},"stash":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-m --message","special":"gitStash","subcommands":{"push":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-m --message","special":"gitStash"},"save":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-m --message","special":"gitStash","subcommands":{"*":{"operands":"write","recursive":true,"link":true,"globs":"git","values":"-m --message","special":"gitStash"}}},"pop":{"special":"gitUnstash"},"apply":{"special":"gitUnstash"},"list":{},"show":{},"drop":{},"clear":{},"branch":{},"create":{},"store":{}}},"clone":{"values":"-b --branch -o --origin -c --config --depth --filter -j --reference","last":"write","changes":"."},"init":{"values":"-b --initial-branch","operands":"write","here":true},"worktree":{"subcommands":{"add":{"values":"-b -B --reason","first":"write"},"remove":{"first":"delete"},"move":{"special":"move"}}},"submodule":{"subcommands":{"add":{"values":"-b --name","last":"write"},"foreach":{"ordered":true,"line":"joined"}}},"bisect":{"subcommands":{"run":{"wraps":0}}},"archive":{"values":"--format --prefix --remote","writes":"-o --output","special":"gitArchive"},"bundle":{"subcommands":{"create":{"first":"write"}}},"format-patch":{"writes":"-o --output-directory"},"merge-file":{"values":"-L","first":"edit","operands":"read","when":{"-p --stdout":{"first":"read"}}},"config":{"values":"-f --file --type --default"},"show":{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff"},"cat-file":{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff"},"diff":{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff","when":{"--no-index":{"operands":"read","special":"none"}}},"log":{"values":"-n -S -G -L --author --grep --since --until","writes":"--output","when":{"-p --patch":{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff"}}},"status":{"when":{"-s --short --porcelain":{"special":"gitStatus"}}},"blame":{"values":"-L","operands":"read"},"grep":{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"git","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}},"ls-files":{"values":"-x --exclude","special":"gitList"},"commit":{"values":"-m --message -C -c --reuse-message --author --date --fixup --squash --trailer --cleanup","attached":"-S -u","reads":"-F --file -t --template"},"merge":{"values":"-m --message -s --strategy -X --strategy-option","reads":"-F --file"},"pull":{"values":"-m --message -s --strategy -X --strategy-option","reads":"-F --file"},"revert":{"values":"-m --message -s --strategy -X --strategy-option","reads":"-F --file"},"cherry-pick":{"values":"-m --message -s --strategy -X --strategy-option","reads":"-F --file"},"rebase":{"values":"--onto -s --strategy -X --strategy-option -x --exec"},"tag":{"values":"-m --message -u","reads":"-F --file"},"push":{"values":"-o --push-option --repo --receive-pack"},"fetch":{"values":"--depth -j"},"branch":{"values":"-u --set-upstream-to --sort --format"},"switch":{"values":"-c -C --create --force-create --orphan"},"*":{}}}
rm	{"operands":"delete","link":true,"recursive":"-r -R --recursive"}
rmdir	{"operands":"delete","link":true}
unlink	{"operands":"delete","link":true}
rimraf	{"operands":"delete","link":true,"recursive":true,"globs":"shell"}
trash	{"operands":"delete","link":true,"recursive":true}
trash-put	{"operands":"delete","link":true,"recursive":true}
shred	{"values":"-n -s --iterations --size","operands":"write"}
cp	{"values":"-t --target-directory -S --suffix","recursive":"-r -R -a --recursive --archive","special":"copy"}
ditto	{"recursive":true,"special":"copy"}
install	{"values":"-t --target-directory -S --suffix -m --mode -o --owner -g --group","special":"copy","when":{"-d --directory":{"special":"mkdir"}}}
mv	{"values":"-t --target-directory -S --suffix","special":"move"}
rename	{"lead":"-e","values":"-e","operands":"delete","link":true,"when":{"-n --nono --no-act":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
ln	{"values":"-t --target-directory -S --suffix","special":"link"}
link	{"last":"write"}
mkdir	{"values":"-m --mode","special":"mkdir"}
mkdirp	{"special":"mkdir"}
mkfifo	{"values":"-m --mode","operands":"write"}
mktemp	{"values":"-p --suffix"}
touch	{"values":"-d --date -t -r --reference","operands":"edit"}
truncate	{"values":"-s --size -r --reference","operands":"write"}
fallocate	{"values":"-l --length -o --offset","operands":"write"}
dd	{"special":"dd"}
tee	{"operands":"write","special":"tee","when":{"-a --append":{"operands":"edit"}}}
sponge	{"operands":"write","special":"tee"}
split	{"values":"-l -b -n -a -C --lines --bytes --number","first":"read","last":"write"}
csplit	{"values":"-n -b","writes":"-f --prefix","first":"read"}
chmod	{"lead":"--reference -r -w -x","operands":"chmod","recursive":"-R --recursive"}
chown	{"lead":"--reference","operands":"chmod","recursive":"-R --recursive"}
chgrp	{"lead":"--reference","operands":"chmod","recursive":"-R --recursive"}
chattr	{"lead":"-i -a","operands":"chmod","recursive":"-R --recursive"}
chflags	{"lead":"--reference","operands":"chmod","recursive":"-R --recursive"}
setfacl	{"values":"-m -x --modify --remove","operands":"chmod","recursive":"-R --recursive"}
find	{"wholeFlags":true,"special":"find"}
fd	{"values":"-e --extension -t --type -E --exclude -d --max-depth","special":"fd"}
fdfind	{"values":"-e --extension -t --type -E --exclude -d --max-depth","special":"fd"}
ls	{"values":"-I --ignore -w"}
md5	{"operands":"read","quiet":true,"values":"-a --algorithm"}
md5sum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
shasum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
sha1sum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
sha256sum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
sha512sum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
b2sum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
cksum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
echo	{"ordered":true}
printf	{"ordered":true,"values":"-v"}
read	{"values":"-d -n -N -p -t -u"}
mapfile	{"values":"-d -n -s"}
readarray	{"values":"-d -n -s"}
cat	{"operands":"read"}
tac	{"operands":"read","filters":true}
nl	{"values":"-b -n -s -v -w","operands":"read"}
head	{"values":"-n -c --lines --bytes -s --pid","operands":"read","filters":true}
tail	{"values":"-n -c --lines --bytes -s --pid","operands":"read","filters":true}
less	{"values":"-p -x","writes":"-o -O","operands":"read"}
more	{"operands":"read"}
most	{"operands":"read"}
bat	{"values":"-l --language -r --line-range --style --theme","operands":"read"}
batcat	{"operands":"read"}
view	{"operands":"read"}
wc	{"operands":"read","quiet":true}
rev	{"operands":"read"}
strings	{"values":"-n -t -e","operands":"read"}
od	{"values":"-A -j -N -t","operands":"read"}
hexdump	{"values":"-e -n -s","operands":"read"}
xxd	{"wholeFlags":true,"values":"-c -g -l -s","first":"read","last":"write"}
base64	{"values":"-w --wrap -b","reads":"--input","writes":"-o --output","operands":"read"}
base32	{"values":"-w --wrap -b","reads":"--input","writes":"-o --output","operands":"read"}
cut	{"values":"-b -c -d -f --delimiter --fields","operands":"read"}
paste	{"values":"-d","operands":"read"}
join	{"values":"-t -1 -2 -j -o -a -v -e","operands":"read"}
comm	{"operands":"read"}
column	{"values":"-s -c -o","operands":"read"}
fold	{"values":"-w","operands":"read"}
fmt	{"values":"-w","operands":"read"}
pr	{"operands":"read"}
expand	{"values":"-t","operands":"read"}
unexpand	{"values":"-t","operands":"read"}
sort	{"values":"-k -t -S -T --key","writes":"-o --output","operands":"read","filters":true}
shuf	{"values":"-n -i","writes":"-o --output","operands":"read","filters":true}
uniq	{"values":"-f -s -w","first":"read","last":"write","filters":true}
tr	{"ordered":true}
iconv	{"values":"-f -t --from-code --to-code","writes":"-o --output","operands":"read"}
diff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read","recursive":"-r --recursive","when":{"-q --brief":{"operands":"read","quiet":true}}}
sdiff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read","writes":"-o --output"}
diff3	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read"}
colordiff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read"}
cmp	{"operands":"read","quiet":true,"when":{"-l -b":{"quiet":null}}}
grep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D --include --exclude --exclude-dir","recursive":"-r -R --recursive --dereference-recursive","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match -L":{"operands":"read","quiet":true}}}
egrep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D --include --exclude --exclude-dir","recursive":"-r -R --recursive --dereference-recursive","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match -L":{"operands":"read","quiet":true}}}
fgrep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D --include --exclude --exclude-dir","recursive":"-r -R --recursive --dereference-recursive","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match -L":{"operands":"read","quiet":true}}}
zgrep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D --include --exclude --exclude-dir","recursive":"-r -R --recursive --dereference-recursive","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match -L":{"operands":"read","quiet":true}}}
rg	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"shell","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}}
ag	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"shell","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}}
ack	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"shell","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}}
jq	{"values":"--indent -L","pairs":"--arg --argjson --slurpfile --rawfile","reads":"-f --from-file","lead":"-f --from-file","operands":"read"}
yq	{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}},"subcommands":{"e":{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}}},"eval":{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}}},"eval-all":{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}}}}}
sed	{"values":"-e --expression -l","attached":"-i","reads":"-f --file","lead":"-e --expression -f --file","operands":"read","special":"sed","when":{"-i --in-place":{"operands":"edit"}}}
awk	{"values":"-F -v -i --include -e","reads":"-f --file","lead":"-f --file -e","special":"awk"}
mawk	{"values":"-F -v -i --include -e","reads":"-f --file","lead":"-f --file -e","special":"awk"}
nawk	{"values":"-F -v -i --include -e","reads":"-f --file","lead":"-f --file -e","special":"awk"}
sd	{"values":"-f -n","lead":"","first":"none","operands":"edit","when":{"-p --preview":{"operands":"read"}}}
patch	{"values":"-p --strip -i --input -F -z -B","writes":"-o --output -r --reject-file","chdir":"-d --directory","special":"applyDiff","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
apply_patch	{"special":"applyPatch"}
applypatch	{"special":"applyPatch"}
dos2unix	{"operands":"edit","when":{"-n --newfile":{"operands":"read","last":"write"},"-i --info":{"operands":"read"}}}
unix2dos	{"operands":"edit","when":{"-n --newfile":{"operands":"read","last":"write"},"-i --info":{"operands":"read"}}}
vi	{"values":"-c --cmd -S -u -i -T","operands":"edit","special":"vim","when":{"-R -M":{"operands":"read"}}}
vim	{"values":"-c --cmd -S -u -i -T","operands":"edit","special":"vim","when":{"-R -M":{"operands":"read"}}}
nvim	{"values":"-c --cmd -S -u -i -T","operands":"edit","special":"vim","when":{"-R -M":{"operands":"read"}}}
ex	{"values":"-c --cmd -S -u -i -T","operands":"edit","special":"vim","when":{"-R -M":{"operands":"read"}}}
ed	{"values":"-p","operands":"edit"}
nano	{"operands":"edit"}
pico	{"operands":"edit"}
micro	{"operands":"edit"}
sudoedit	{"operands":"edit"}
emacs	{"wholeFlags":true,"values":"--eval -f --funcall","reads":"-l --load","operands":"edit"}
pandoc	{"values":"-f -t --from --to -V -M --template","writes":"-o --output","operands":"read"}
sh	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
bash	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
zsh	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
dash	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
ksh	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
ash	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
fish	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
su	{"values":"-s --shell -g","inline":"-c --command","lead":"","language":"shell"}
script	{"inline":"-c --command","language":"shell","first":"write"}
watch	{"ordered":true,"values":"-n --interval","line":"joined"}
env	{"wraps":0,"values":"-u --unset","inline":"-S --split-string","chdir":"-C --chdir"}
cross-env	{"wraps":0}
sudo	{"wraps":0,"values":"-u --user -g --group -h --host -p --prompt -C -T -U -r -t","chdir":"-D --chdir","when":{"-s --shell -i --login":{"language":"shell"},"-e --edit":{"wraps":null,"operands":"edit"}}}
doas	{"wraps":0,"values":"-u --user -g --group -h --host -p --prompt -C -T -U -r -t","chdir":"-D --chdir","when":{"-s --shell -i --login":{"language":"shell"},"-e --edit":{"wraps":null,"operands":"edit"}}}
command	{"wraps":0,"when":{"-v -V":{"wraps":null}}}
builtin	{"wraps":0}
exec	{"wraps":0,"values":"-a"}
time	{"wraps":0,"values":"-f --format","writes":"-o --output"}
timeout	{"wraps":1,"values":"-k --kill-after -s --signal"}
nice	{"wraps":0,"values":"-n --adjustment"}
ionice	{"wraps":0,"values":"-c -n"}
taskset	{"wraps":1}
flock	{"wraps":1,"values":"-w --timeout -E","inline":"-c --command"}
stdbuf	{"wraps":0,"values":"-i -o -e"}
strace	{"wraps":0,"values":"-e -p -s","writes":"-o"}
nohup	{"wraps":0}
corepack	{"wraps":0}
dotenv	{"wraps":0,"values":"-e -f -v"}
tmux	{"values":"-L -S -f","subcommands":{"new":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"},"new-session":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"},"new-window":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"},"split-window":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"},"send-keys":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"},"send":{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"}}}
setsid	{"wraps":0}
unbuffer	{"wraps":0}
chronic	{"wraps":0}
caffeinate	{"wraps":0,"values":"-t -w"}
busybox	{"wraps":0}
shx	{"wraps":0}
xvfb-run	{"wraps":0,"values":"-s -n -e -f"}
direnv	{"subcommands":{"exec":{"wraps":1}}}
mise	{"subcommands":{"exec":{"wraps":1}}}
xargs	{"ordered":true,"values":"-I -J -n --max-args -L -P --max-procs -d --delimiter -s -E","attached":"-i -l -e","reads":"-a --arg-file","special":"xargs"}
parallel	{"ordered":true,"values":"-j --jobs -n","special":"parallel"}
python	{"ordered":true,"language":"other","inline":"-c","values":"-W -X","when":{"-m":{"wraps":0}}}
pypy	{"ordered":true,"language":"other","inline":"-c","values":"-W -X","when":{"-m":{"wraps":0}}}
node	{"ordered":true,"language":"other","inline":"-e --eval -p --print","values":"-r --require --import --loader --input-type --conditions","when":{"-c --check":{"language":null,"operands":"read"}}}
nodejs	{"ordered":true,"language":"other","inline":"-e --eval -p --print","values":"-r --require --import --loader --input-type --conditions","when":{"-c --check":{"language":null,"operands":"read"}}}
tsx	{"ordered":true,"language":"other","inline":"-e --eval -p --print","values":"-r --require --import --loader --input-type --conditions","when":{"-c --check":{"language":null,"operands":"read"}}}
ts-node	{"ordered":true,"language":"other","inline":"-e --eval -p --print","values":"-r --require --import --loader --input-type --conditions","when":{"-c --check":{"language":null,"operands":"read"}}}
deno	{"subcommands":{"eval":{"language":"other","line":"joined"},"run":{"ordered":true,"language":"other"},"fmt":{"operands":"edit"}}}
perl	{"ordered":true,"language":"other","inline":"-e -E","values":"-I","attached":"-i -M -m -F -C -x","when":{"-n -p":{"operands":"read"},"-i":{"operands":"edit"}}}
ruby	{"ordered":true,"language":"other","inline":"-e","values":"-I -r","attached":"-i -F","chdir":"-C","when":{"-n -p":{"operands":"read"},"-i":{"operands":"edit"}}}
php	{"ordered":true,"language":"other","inline":"-r","values":"-d -c -S -t"}
npm	{"values":"-w --workspace --registry --tag --access --otp --loglevel --cache --userconfig --omit","chdir":"--prefix -C","subcommands":{"install":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"i":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"add":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"uninstall":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"rm":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"upgrade":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"version":{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"pkg":{"subcommands":{"set":{"changes":"package.json"},"delete":{"changes":"package.json"}}},"pack":{"writes":"--pack-destination"},"run":{"subcommands":{"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}},"exec":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"x":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"dlx":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}}}
pnpm	{"values":"-F --filter --registry --tag --access --reporter","chdir":"-C --dir","subcommands":{"install":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"i":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"add":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"uninstall":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"rm":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"upgrade":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"version":{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"pkg":{"subcommands":{"set":{"changes":"package.json"},"delete":{"changes":"package.json"}}},"pack":{"writes":"--pack-destination"},"run":{"subcommands":{"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}},"exec":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"x":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"dlx":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}}
yarn	{"values":"--registry --tag --access","chdir":"--cwd","subcommands":{"install":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"i":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"add":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"uninstall":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"rm":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"upgrade":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"version":{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"pkg":{"subcommands":{"set":{"changes":"package.json"},"delete":{"changes":"package.json"}}},"pack":{"writes":"--pack-destination"},"run":{"subcommands":{"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}},"exec":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"x":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"dlx":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}}
bun	{"values":"--filter","chdir":"--cwd","inline":"-e --eval","subcommands":{"install":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"i":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"add":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"uninstall":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"rm":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"upgrade":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"version":{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"pkg":{"subcommands":{"set":{"changes":"package.json"},"delete":{"changes":"package.json"}}},"pack":{"writes":"--pack-destination"},"run":{"subcommands":{"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}}},"exec":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"x":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"dlx":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"},"prettier":{"wraps":-1},"eslint":{"wraps":-1},"biome":{"wraps":-1},"rimraf":{"wraps":-1},"tsc":{"wraps":-1},"wazir":{"wraps":-1}},"when":{"-e --eval":{"language":"other"}}}
npx	{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}
pnpx	{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}
bunx	{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}
uvx	{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}
pipx	{"subcommands":{"run":{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}}}
uv	{"chdir":"--directory","subcommands":{"add":{"changes":"pyproject.toml uv.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"pyproject.toml uv.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"pyproject.toml uv.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"uv.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"uv.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"run":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
poetry	{"chdir":"-C --directory","subcommands":{"add":{"changes":"pyproject.toml poetry.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"pyproject.toml poetry.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"pyproject.toml poetry.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"poetry.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"poetry.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"run":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
pdm	{"subcommands":{"add":{"changes":"pyproject.toml pdm.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"pyproject.toml pdm.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"pyproject.toml pdm.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"pdm.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"pdm.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"run":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
pipenv	{"subcommands":{"run":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
conda	{"subcommands":{"run":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
pip	{"values":"-i --index-url --extra-index-url -e --editable --python","subcommands":{"install":{"reads":"-r --requirement -c --constraint","writes":"-t --target --prefix"},"download":{"reads":"-r --requirement","writes":"-d --dest"}}}
zipfile	{"pairs":"-e --extract","writes":"-e --extract -c --create"}
venv	{"values":"--prompt","operands":"write"}
virtualenv	{"values":"-p --python","operands":"write"}
json.tool	{"values":"--indent","first":"read","last":"write"}
bundle	{"subcommands":{"add":{"changes":"Gemfile Gemfile.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"Gemfile Gemfile.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"Gemfile Gemfile.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"Gemfile.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"Gemfile.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"exec":{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}}}
composer	{"chdir":"-d --working-dir","subcommands":{"add":{"changes":"composer.json composer.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"composer.json composer.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"composer.json composer.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"composer.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"composer.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}}}
cargo	{"values":"-p --package --manifest-path -F --features --target --registry --config -Z","chdir":"-C","subcommands":{"add":{"changes":"Cargo.toml Cargo.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"remove":{"changes":"Cargo.toml Cargo.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"require":{"changes":"Cargo.toml Cargo.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"update":{"changes":"Cargo.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"lock":{"changes":"Cargo.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}},"new":{"first":"write"}}}
go	{"wholeFlags":true,"chdir":"-C","subcommands":{"build":{"values":"-tags -ldflags","writes":"-o"},"test":{"values":"-run -tags","writes":"-o -coverprofile"},"get":{"changes":"go.mod go.sum"},"mod":{"subcommands":{"tidy":{"changes":"go.mod go.sum"},"edit":{"changes":"go.mod go.sum"}}}}}
make	{"values":"-I -o -W","reads":"-f --file","chdir":"-C --directory"}
cmake	{"wholeFlags":true,"values":"-S -G -D","writes":"-B"}
cc	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
g++	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
clang	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
clang++	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
rustc	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
javac	{"wholeFlags":true,"values":"-cp -classpath","writes":"-d","operands":"read"}
tsc	{"wholeFlags":true,"values":"-p --project","writes":"--outDir --outFile --declarationDir"}
esbuild	{"writes":"--outfile --outdir","operands":"read"}
vite	{"values":"-c --config --mode","writes":"--outDir"}
babel	{"writes":"-o --out-file -d --out-dir","operands":"read"}
rollup	{"values":"-f --format","writes":"-o --file -d --dir"}
sass	{"values":"-I -s --style","first":"read","last":"write"}
prettier	{"values":"--config --ignore-path --parser --plugin --log-level --stdin-filepath --tab-width --print-width","operands":"read","globs":"shell","when":{"-w --write":{"operands":"edit"}},"formats":"js jsx mjs cjs ts tsx mts cts json jsonc md mdx yaml yml css scss less html vue graphql","ignoreFile":".prettierignore"}
eslint	{"values":"-c --config --ext -f --format --rule --ignore-pattern","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}},"writes":"-o"}
oxlint	{"values":"-c --config","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
stylelint	{"values":"--config","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
standard	{"values":null,"operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
markdownlint	{"values":"-c --config -i --ignore","operands":"read","globs":"shell","when":{"-f --fix":{"operands":"edit"}},"formats":"md","ignoreFile":".markdownlintignore"}
markdownlint-cli2	{"values":"--config","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
biome	{"subcommands":{"format":{"values":null,"operands":"read","globs":"shell","when":{"--write --fix --apply --apply-unsafe":{"operands":"edit"}}},"check":{"values":null,"operands":"read","globs":"shell","when":{"--write --fix --apply --apply-unsafe":{"operands":"edit"}}},"lint":{"values":null,"operands":"read","globs":"shell","when":{"--write --fix --apply --apply-unsafe":{"operands":"edit"}}}}}
dprint	{"subcommands":{"fmt":{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}}}}
doctoc	{"values":null,"operands":"edit","when":{"--stdout --dryrun":{"operands":"read"}}}
mdformat	{"values":"--wrap","operands":"edit","when":{"--check":{"operands":"read"}},"formats":"md"}
codespell	{"values":"-S --skip -L","operands":"read","globs":"shell","when":{"-w --write-changes":{"operands":"edit"}}}
typos	{"values":null,"operands":"read","globs":"shell","when":{"-w --write-changes":{"operands":"edit"}}}
black	{"values":"-l --line-length --config --exclude -t","operands":"edit","when":{"--check --diff":{"operands":"read"}}}
isort	{"values":"--profile -s --skip","operands":"edit","when":{"-c --check --check-only --diff":{"operands":"read"}}}
ruff	{"subcommands":{"format":{"values":"--config --select --ignore --exclude --line-length","operands":"edit","when":{"--check --diff":{"operands":"read"}}},"check":{"values":"--config --select --ignore --exclude --line-length","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}}}
autopep8	{"values":null,"operands":"read","globs":"shell","when":{"-i --in-place":{"operands":"edit"}}}
autoflake	{"values":null,"operands":"read","globs":"shell","when":{"-i --in-place":{"operands":"edit"}}}
yapf	{"values":"--style","operands":"read","globs":"shell","when":{"-i --in-place":{"operands":"edit"}}}
gofmt	{"values":"-r -local","operands":"read","globs":"shell","when":{"-w":{"operands":"edit"}},"formats":"go"}
gofumpt	{"values":"-r -local","operands":"read","globs":"shell","when":{"-w":{"operands":"edit"}},"formats":"go"}
goimports	{"values":"-r -local","operands":"read","globs":"shell","when":{"-w":{"operands":"edit"}},"formats":"go"}
rustfmt	{"values":"--edition --config","operands":"edit","when":{"--check":{"operands":"read"}}}
clang-format	{"values":null,"operands":"read","globs":"shell","when":{"-i":{"operands":"edit"}},"wholeFlags":true}
shfmt	{"values":"-i -ln","operands":"read","globs":"shell","when":{"-w --write":{"operands":"edit"}},"wholeFlags":true}
rubocop	{"values":"-c --config --only","operands":"read","globs":"shell","when":{"-a -A --autocorrect --autocorrect-all":{"operands":"edit"}}}
stylua	{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}}
swiftformat	{"values":null,"operands":"edit","when":{"--lint --dryrun":{"operands":"read"}}}
ktlint	{"values":null,"operands":"read","globs":"shell","when":{"-F --format":{"operands":"edit"}}}
taplo	{"subcommands":{"fmt":{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}},"format":{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}}}}
sqlfluff	{"values":"-d --dialect","subcommands":{"fix":{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}}}}
tar	{"values":"-f --file -C --directory --exclude --strip-components --transform -I","reads":"-T --files-from -X --exclude-from","special":"tar"}
zip	{"values":"-x -i -P -b","first":"write","operands":"read","when":{"-m --move":{"operands":"delete"},"-d --delete":{"operands":"none"}}}
unzip	{"values":"-x -P","writes":"-d","first":"read","operands":"write","changes":".","when":{"-d -l -p -t -v -c -Z":{"operands":"none","changes":""}}}
7z	{"values":"-p -t -x -m","subcommands":{"a":{"first":"write","operands":"read"},"x":{"writes":"-o","first":"read","changes":".","when":{"-o":{"changes":""}}},"e":{"writes":"-o","first":"read","changes":".","when":{"-o":{"changes":""}}}}}
7za	{"values":"-p -t -x -m","subcommands":{"a":{"first":"write","operands":"read"},"x":{"writes":"-o","first":"read","changes":".","when":{"-o":{"changes":""}}},"e":{"writes":"-o","first":"read","changes":".","when":{"-o":{"changes":""}}}}}
gzip	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
gunzip	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
bzip2	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
bunzip2	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
xz	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
unxz	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
zstd	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"},"-o":{"operands":"read"}},"writes":"-o"}
zcat	{"operands":"read"}
bzcat	{"operands":"read"}
xzcat	{"operands":"read"}
curl	{"values":"-o --output --output-dir -d --data --data-binary --data-raw --data-urlencode --json -F --form -H --header -X --request -u --user -A --user-agent -e -b --cookie -m --max-time -w --write-out -x --proxy -r -C --retry --connect-timeout --proto --cacert --cert --key","reads":"-T --upload-file -K --config","writes":"-D --dump-header -c --cookie-jar --trace --stderr","special":"curl"}
wget	{"values":"-P --directory-prefix -t --tries -T --timeout -U --user-agent --header --post-data -e","reads":"-i --input-file --post-file --body-file","writes":"-O --output-document -o --output-file -a --append-output","special":"wget"}
aria2c	{"writes":"-o --out","chdir":"-d --dir"}
rsync	{"values":"-e --rsh --exclude --include -f --filter --exclude-from --files-from --chmod --port","writes":"--log-file","recursive":"-r --recursive -a --archive","special":"sync","when":{"-n --dry-run --list-only":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
scp	{"values":"-i -P -o -F -J -l -c","recursive":"-r","special":"sync"}
ssh	{"ordered":true,"values":"-i -p -o -F -J -l -L -R -D -c"}
docker	{"values":"-H --host --context --config --log-level -f --file -p --project-name --profile --env-file","subcommands":{"cp":{"special":"sync","recursive":true},"save":{"writes":"-o --output"},"export":{"writes":"-o --output"}}}
podman	{"values":"-H --host --context --config --log-level -f --file -p --project-name --profile --env-file","subcommands":{"cp":{"special":"sync","recursive":true},"save":{"writes":"-o --output"},"export":{"writes":"-o --output"}}}
docker-compose	{"values":"-H --host --context --config --log-level -f --file -p --project-name --profile --env-file","subcommands":{"cp":{"special":"sync","recursive":true},"save":{"writes":"-o --output"},"export":{"writes":"-o --output"}}}
kubectl	{"values":"-n --namespace --context --kubeconfig --cluster -o --output -l --selector -c --container","reads":"-f --filename","subcommands":{"cp":{"special":"sync","recursive":true}}}
helm	{"values":"-n --namespace --kube-context --kubeconfig --set --version","reads":"-f --values"}
terraform	{"wholeFlags":true,"values":"-var -var-file -target","chdir":"-chdir","subcommands":{"plan":{"writes":"-out"},"fmt":{"operands":"edit","when":{"-check":{"operands":"read"}}}}}
tofu	{"wholeFlags":true,"values":"-var -var-file -target","chdir":"-chdir","subcommands":{"plan":{"writes":"-out"},"fmt":{"operands":"edit","when":{"-check":{"operands":"read"}}}}}
aws	{"values":"--profile --region --output --endpoint-url --query","subcommands":{"s3":{"subcommands":{"cp":{"special":"sync"},"sync":{"special":"sync","recursive":true}}}}}
gcloud	{"values":"--project --account --configuration --format --region --zone"}
az	{"values":"--subscription -g --resource-group -n --name -o --output"}
gh	{"values":"-R --repo -t --title -b --body -H --head -B --base -q --jq -X","reads":"--body-file"}
systemctl	{"values":"-H --host -t --type"}
wazir	{"values":"--host --format --run --shell --write --read --prompt","chdir":"-C"}
psql	{"values":"-c --command -d --dbname -h --host -p --port -U","reads":"-f --file","writes":"-o --output"}
pg_dump	{"values":"-d --dbname -h --host -p --port -U -F -t","writes":"-f --file"}
mysql	{"values":"-e --execute -h --host -u --user -P -D","attached":"-p"}
sqlite3	{"wholeFlags":true,"values":"-cmd -separator","first":"read"}
openssl	{"wholeFlags":true,"reads":"-in","writes":"-out -keyout","when":{"-pubout -noout":{"quiet":true},"-text":{"quiet":null}}}
gpg	{"values":"-r --recipient -u","writes":"-o --output"}
ssh-keygen	{"values":"-t -b -C -N -P -f","writes":"-f","when":{"-l -y -F -e":{"writes":null}}}
convert	{"wholeFlags":true,"first":"read","last":"write"}
magick	{"wholeFlags":true,"first":"read","last":"write"}
dot	{"values":"-T","writes":"-o","operands":"read"}
`;

// tooling/src/model/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// tooling/src/util/memo.ts
function memo(compute) {
  const values = /* @__PURE__ */ new Map();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key);
  };
}

// tooling/src/shell/lookup.ts
var findProgram = memo(
  (name) => entryOf(name) ?? entryOf(commonName(name)) ?? { unknown: true }
);
function commonName(name) {
  return name.replace(/^g(?=\w\w)|(?<=[a-z])[\d.]{1,9}$/, "");
}
function entryOf(name) {
  const at = name.includes("\n") ? -1 : PROGRAM_LINES.indexOf(`
${name}	`);
  if (at < 0) return void 0;
  const json = PROGRAM_LINES.slice(at + name.length + 2, PROGRAM_LINES.indexOf("\n", at + 1));
  const program = JSON.parse(json);
  if (json.includes(":null")) restoreUndefined(program);
  return program;
}
function restoreUndefined(value) {
  if (!isObject(value)) return;
  for (const key of Object.keys(value)) {
    value[key] ??= void 0;
    restoreUndefined(value[key]);
  }
}

// tooling/src/shell/programs/program.ts
var READER = { operands: "read" };
var COUNTER = { ...READER, quiet: true };
function includesFlag(flags, flag) {
  return flags !== void 0 && flags.includes(flag) && ` ${flags} `.includes(` ${flag} `);
}
function lookUp(table, name) {
  return table && Object.hasOwn(table, name) ? table[name] : void 0;
}

// tooling/src/shell/args.ts
function programName(word) {
  return word.slice(word.lastIndexOf("/") + 1);
}
function hasFlag(args, flags) {
  return flags !== void 0 && args.flags.some((flag) => includesFlag(flags, flag));
}
function valuesOf(args, flags) {
  return flags ? flags.split(" ").flatMap((flag) => args.values[flag] ?? []) : [];
}
function readArgs(program, words, reading = {}) {
  const args = {
    flags: [],
    values: {},
    operands: [],
    rest: [],
    folders: [],
    entry: findProgram(program)
  };
  let takesOptions = true;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (takesOptions && word === "--") {
      args.dashes = args.rest.length;
      takesOptions = false;
    } else if (takesOptions && word.length > 1 && word.startsWith("-")) {
      at += readFlags(args, word, words.slice(at + 1, at + 3), reading);
    } else {
      args.operands.push(word);
      const subcommand = args.rest.length === 0 && subcommandOf(args.entry, word);
      if (subcommand) args.entry = inherit(args.entry, subcommand);
      else args.rest.push(word);
      if (endsOptions(args)) takesOptions = false;
    }
  }
  args.flags = [...new Set(args.flags)];
  for (const [flags, changes] of Object.entries(args.entry.when ?? {})) {
    if (hasFlag(args, flags)) args.entry = { ...args.entry, ...changes };
  }
  return args;
}
function subcommandOf({ subcommands }, word) {
  return lookUp(subcommands, word) ?? subcommands?.["*"];
}
function endsOptions({ entry, rest }) {
  if (entry.wraps !== void 0) return rest.length > entry.wraps;
  return entry.ordered === true && rest.length > 0;
}
function inherit(parent, subcommand) {
  if (parent.ordered) return subcommand;
  const { chdir, reads, wholeFlags } = parent;
  return {
    chdir,
    reads,
    wholeFlags,
    ...subcommand,
    values: `${parent.values ?? ""} ${subcommand.values ?? ""}`
  };
}
function readFlags(args, word, next, { patterns, greedy }) {
  const { entry } = args;
  const add = (flag, value) => {
    args.flags.push(flag);
    if (value === void 0) return;
    (args.values[flag] ??= []).push(value);
    if (includesFlag(entry.chdir, flag)) args.folders.push(value);
  };
  const addLast = (flag) => {
    const takesOne = takesValue(entry, flag) || greedy && next[0]?.startsWith("-") === false;
    let count = takesOne ? 1 : 0;
    if (includesFlag(entry.pairs, flag)) count = 2;
    add(flag, next[count - 1]);
    return count;
  };
  const whole = word[1] === "-" || entry.wholeFlags || patterns && /^-[*?[{]/.test(word);
  if (whole || /^-\d\d+$/.test(word)) {
    const equals = word.indexOf("=");
    if (equals < 0) return addLast(word);
    add(word.slice(0, equals), word.slice(equals + 1));
    return 0;
  }
  for (let at = 1; at < word.length - 1; at++) {
    const flag = `-${word[at]}`;
    if (takesValue(entry, flag) || includesFlag(entry.attached, flag)) {
      add(flag, word.slice(at + 1));
      return 0;
    }
    add(flag);
  }
  return addLast(`-${word.at(-1)}`);
}
function takesValue({ values, reads, writes, chdir, inline }, flag) {
  return [values, reads, writes, chdir, inline].some((flags) => includesFlag(flags, flag));
}

// tooling/src/shell/disk.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// tooling/src/util/errors.ts
function attempt(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}

// tooling/src/shell/limits.ts
var LIMITS = {
  /** Shells, substitutions, wrappers, functions and blocks inside one another. */
  "levels of nesting": 100,
  "commands and blocks": 2e4,
  "substitutions and here-documents times characters": 2e8,
  words: 2e5,
  paths: 5e4,
  characters: 16e6,
  /** Looked at for globs, `find` and the like. */
  "folder entries": 2e5,
  "bytes of files": 64e6
};
var LONGEST_PATH = 4096;
var LimitError = class extends Error {
  constructor(limit) {
    super(`the line comes to more than ${LIMITS[limit]} ${limit}`);
  }
};
function budget() {
  const left = { ...LIMITS };
  return (limit, amount = 1) => {
    left[limit] -= amount;
    if (left[limit] < 0) throw new LimitError(limit);
  };
}

// tooling/src/shell/glob.ts
var TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\][]){0,99}\]|./gs;
var CLASSES = {
  "[:alpha:]": "a-zA-Z",
  "[:alnum:]": "a-zA-Z0-9",
  "[:digit:]": "0-9",
  "[:lower:]": "a-z",
  "[:upper:]": "A-Z",
  "[:space:]": "\\s"
};
var escapeGlob = (text) => text.replace(/[\\*?[\]{},()]/g, "\\$&");
var unescapeGlob = (glob) => glob.replace(/\\(.)/gs, "$1");
var isGlob = (glob) => glob.length <= LONGEST_PATH && /[*?[(]/.test(glob.replace(/\\./gs, ""));
function globSource(...globs) {
  let groups = 0;
  const sources = globs.map((glob) => {
    const [head, ...rest] = piecesOf(glob);
    const tail = rest.pop();
    const middle = rest.filter(Boolean).map((piece) => `(?=(.*?${piece}))(?:\\${++groups})`);
    return head + middle.join("") + (tail === void 0 ? "" : `.*${tail}`);
  });
  return `^(?:${sources.join("|")})$`;
}
function globMatcher(glob, ignoreCase = false) {
  if (glob.length > LONGEST_PATH) return () => false;
  const [, operator, list] = /^([!@])\(([^()]*)\)$/.exec(glob) ?? [];
  const regex = new RegExp(globSource(...list?.split("|") ?? [glob]), ignoreCase ? "is" : "s");
  return (text) => regex.test(text) !== (operator === "!");
}
function anyGlobMatcher(globs) {
  const matchers = globs.map((glob) => globMatcher(glob));
  return (text) => matchers.some((matches2) => matches2(text));
}
function piecesOf(glob) {
  const pieces = [];
  let piece = "";
  for (const token of glob.match(TOKEN) ?? []) {
    if (token === "*") {
      pieces.push(piece);
      piece = "";
    } else if (token === "?") piece += ".";
    else if (token.startsWith("[") && token.length > 2) piece += bracketSource(token);
    else piece += token.slice(-1).replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  }
  return [...pieces, piece];
}
function bracketSource(bracket) {
  const negated = bracket[1] === "!" || bracket[1] === "^";
  const plain = (character) => character.replace(/[\\\]^-]/, "\\$&");
  const members = bracket.slice(negated ? 2 : 1, -1).replace(/\[:\w+:\]|(.)-(.)|\\?./gs, (member, from, to) => {
    if (from && to) return from <= to ? `${plain(from)}-${plain(to)}` : "";
    return member.length > 2 ? CLASSES[member] ?? "\\S" : plain(member.slice(-1));
  });
  return `[${negated ? "^" : ""}${members}]`;
}

// tooling/src/shell/shell.ts
var UNKNOWN_OUTPUT = "$(...)";
function subshell(parent, cwd = parent.cwd) {
  return { ...parent, cwd, cwdAfterFailedCd: void 0, folderStack: [], variables: /* @__PURE__ */ new Map(), parent };
}
function variable(shell, name) {
  if (name === "PWD") return [shell.cwd];
  return shell.variables.get(name) ?? (shell.parent && variable(shell.parent, name));
}
function homeOf(shell) {
  return variable(shell, "HOME")?.[0] ?? "~";
}
function withinLimits({ found }, step) {
  try {
    return step();
  } catch (error) {
    const { message } = error;
    found.unparsed ??= error instanceof LimitError ? message : `the line could not be followed: ${message}`;
    return void 0;
  }
}
function nested(shell, step) {
  shell.spend("commands and blocks");
  shell.spend("levels of nesting");
  const result = step();
  shell.spend("levels of nesting", -1);
  return result;
}
var MOST_SOURCES = 16;
function sourcesOf(...lists) {
  return [...new Set(lists.flatMap((list) => list ?? []))].slice(-MOST_SOURCES);
}
function concatenate(streams) {
  const printing = streams.filter((stream) => stream.text !== "");
  if (printing.length <= 1) return printing[0] ?? { text: "" };
  const known = printing.filter((stream) => stream.text !== void 0);
  return {
    text: known.length > 0 ? printing.map(({ text }) => text ?? `${UNKNOWN_OUTPUT}
`).join("") : void 0,
    from: sourcesOf(printing.flatMap((stream) => stream.from ?? []))
  };
}

// tooling/src/shell/disk.ts
var LARGEST_FILE = 4e6;
function locate(cwd, name) {
  if (!name.includes("..")) return (0, import_node_path.resolve)(cwd, name);
  return (0, import_node_path.isAbsolute)(name) ? name : `${cwd}/${name}`;
}
function cwdAfter(shell, folders) {
  return folders.reduce((cwd, folder) => {
    shell.spend("characters", cwd.length);
    return locate(cwd, folder);
  }, shell.cwd);
}
var joinName = (folder, name) => folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
function stat(shell, name) {
  return attempt(() => (0, import_node_fs.statSync)(locate(shell.cwd, name), { throwIfNoEntry: false }));
}
function isFolder(shell, name) {
  return shell.folders.get((0, import_node_path.resolve)(shell.cwd, name)) ?? stat(shell, name)?.isDirectory() === true;
}
function entriesOf(shell, folder) {
  const entries = attempt(() => (0, import_node_fs.readdirSync)(locate(shell.cwd, folder), { withFileTypes: true })) ?? [];
  shell.spend("folder entries", entries.length + 1);
  return entries;
}
function walkFolder(shell, start, visit) {
  const folders = [[start, 1]];
  for (const [folder, depth] of folders) {
    const entries = withinLimits(shell, () => entriesOf(shell, folder));
    if (!entries) return;
    for (const entry of entries) {
      const name = joinName(folder, entry.name);
      if (visit(name, entry, depth) && entry.isDirectory()) folders.push([name, depth + 1]);
    }
  }
}
function textOf(shell, name) {
  const stats = stat(shell, name);
  if (!stats?.isFile() || stats.size > LARGEST_FILE) return void 0;
  if (stats.size === 0) return "";
  shell.spend("bytes of files", stats.size);
  return attempt(() => (0, import_node_fs.readFileSync)(locate(shell.cwd, name), "utf8"));
}
function streamOf(shell, name) {
  const file = locate(shell.cwd, name);
  return shell.streams.get(name) ?? shell.streams.get(file) ?? { file };
}
function linesOf(shell, stream) {
  const split = (text) => {
    shell.spend("characters", text?.length ?? 0);
    const lines = text?.split(/[\n\0]/).filter(Boolean);
    shell.spend("words", lines?.length ?? 0);
    return lines;
  };
  const known = split(stream.text) ?? stream.names?.();
  if (known || !stream.file) return known;
  return split(textOf(shell, stream.file))?.filter((line2) => stat(shell, line2));
}
function expandGlob(shell, glob) {
  const parts = glob.split("/").filter(Boolean);
  let names = [glob.startsWith("/") ? "/" : ""];
  for (const [index, part] of parts.entries()) {
    shell.spend("folder entries", names.length);
    if (part === "**") names = names.flatMap((name) => anyDepth(shell, name, index === parts.length - 1));
    else if (isGlob(part)) names = matching(shell, names, part);
    else names = names.map((name) => joinName(name, unescapeGlob(part)));
  }
  if (glob.endsWith("/")) names = names.filter((name) => isFolder(shell, name)).map((name) => `${name}/`);
  else if (!isGlob(parts.at(-1) ?? "")) names = names.filter((name) => stat(shell, name));
  return names.sort();
}
function matching(shell, folders, part) {
  const matches2 = globMatcher(part);
  return folders.flatMap(
    (folder) => entriesOf(shell, folder).filter(({ name }) => (part.startsWith(".") || !name.startsWith(".")) && matches2(name)).map(({ name }) => joinName(folder, name))
  );
}
function anyDepth(shell, folder, withFiles) {
  const names = withFiles ? [] : [folder];
  walkFolder(shell, folder, (name, entry) => {
    if (entry.name.startsWith(".")) return false;
    if (withFiles || entry.isDirectory()) names.push(name);
    return true;
  });
  return names;
}

// tooling/src/shell/effects/builtins.ts
var import_node_path4 = require("node:path");

// tooling/src/shell/record.ts
var NO_FILE = /^(-?|\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+))$/;
function recordRead(shell, read) {
  if (counts(shell, read.path)) shell.found.reads.push({ ...read, path: locate(shell.cwd, read.path) });
}
function recordWrite(shell, write) {
  if (!counts(shell, write.path)) return;
  shell.spend("characters", write.content?.length ?? 0);
  const { content, link: link2, tree, ...rest } = write;
  const isLink = link2 && !/\/\.?$/.test(write.path);
  shell.found.writes.push({
    ...rest,
    path: locate(shell.cwd, write.path),
    ...content !== void 0 && { content },
    ...isLink && { link: link2 },
    ...tree && { tree }
  });
}
function counts(shell, name) {
  if (name.length > LONGEST_PATH || name.includes("\0") || NO_FILE.test(name)) return false;
  shell.spend("paths");
  shell.spend("characters", shell.cwd.length);
  return true;
}

// tooling/src/shell/braces.ts
function expandBraces(word, spend = budget()) {
  const done = [];
  const pending = [word];
  for (let next = pending.pop(); next !== void 0; next = pending.pop()) {
    spend("characters", next.length);
    const group = firstGroup(next, spend);
    if (!group) done.push(next);
    else {
      spend("words", group.choices.length);
      for (const choice of group.choices.reverse()) pending.push(group.before + choice + group.after);
    }
  }
  return [...new Set(done)];
}
function firstGroup(word, spend) {
  const open = [];
  for (let at = 0; at < word.length; at++) {
    if (word[at] === "\\") at++;
    else if (word[at] === "{") open.push([at]);
    else if (word[at] === ",") open.at(-1)?.push(at);
    else if (word[at] === "}") {
      const marks = open.pop();
      if (!marks) continue;
      const listed = marks.map((mark, index) => word.slice(mark + 1, marks[index + 1] ?? at));
      const choices = listed.length > 1 ? listed : sequence(listed.join(""), spend);
      if (choices) return { before: word.slice(0, marks[0]), choices, after: word.slice(at + 1) };
    }
  }
  return void 0;
}
function sequence(range, spend) {
  const [, from, to, by] = /^(-?\d{1,15}|[a-z])\.\.(-?\d{1,15}|[a-z])(?:\.\.-?(\d{1,15}))?$/i.exec(range) ?? [];
  if (!from || !to) return void 0;
  const letters = Number.isNaN(Number(from));
  if (letters !== Number.isNaN(Number(to))) return void 0;
  const valueOf = (end) => letters ? end.charCodeAt(0) : Number(end);
  const distance = valueOf(to) - valueOf(from);
  const step = Number(by) || 1;
  const length = Math.floor(Math.abs(distance) / step) + 1;
  spend("words", length);
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = valueOf(from) + index * step * Math.sign(distance);
    return letters ? String.fromCharCode(value) : String(value).padStart(width, "0");
  });
}

// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child of node.prefix)
        callback(child);
      if (node.name)
        callback(node.name);
      for (const child of node.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch of node.elif)
        callback(branch);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item of node.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern of node.pattern)
        callback(pattern);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update = node.update;
      if (update)
        callback(update);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part of parts)
          callback(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node.parts)
        callback(part);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text, operator, window) {
    super("ProcessSubstitution", pos, end, text, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text, window) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start = i + 1;
  }
  return s + text.slice(start);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text, pos, end, source, resolver, depth = 0) {
    this.text = text;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) \u2014 lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(\u2026)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source \u2014 every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  processSubstitution(pos, text, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts of unmatched)
        for (const pos of starts)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ \u2026 ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${\u2026}`, `$(\u2026)` or `<(\u2026)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything \u2014 `]]`, newlines, and metacharacters
  // included \u2014 until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter += src[this.pos];
          this.pos++;
        } else {
          delimiter += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" \u2014 bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter, lineStart, end, join) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter.length; ) {
      if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd2 = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd2;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text;
      litStart = fastStart;
      hasGlobs = text.length > 0 && hasGlobCharacters(text);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place \u2014 rather than against a
  // detached slice \u2014 gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text = src.slice(dollarPos, this.pos);
      this._resultText = text;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote2 = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote2 !== void 0 && quote2.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote2.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote2.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote2.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node = this.andOr();
      if (node)
        commands.push(this.makeStatement(node));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// tooling/src/shell/branches.ts
function walkAndOr(shell, { commands, operators }, stdin) {
  const answer = commands.length === 2 ? decide(shell, commands[0]) : void 0;
  if (answer === void 0) return walkEach(shell, commands, stdin);
  return walkTaken(shell, answer === (operators[0] === "&&") ? commands[1] : void 0, stdin);
}
function walkIf(shell, node, stdin) {
  const { clause, then, elif } = node;
  const answer = clause.commands.length === 1 ? decide(shell, clause.commands[0]?.command) : void 0;
  if (answer === true) return walkTaken(shell, then, stdin);
  if (answer === false && elif.length === 0) return walkTaken(shell, node.else, stdin);
  return walkEach(shell, [clause, then, ...elif, ...node.else ? [node.else] : []], stdin);
}
function walkCase(shell, { word, items }, stdin) {
  const name = loopValue(shell, word);
  const plain = items.every(
    ({ pattern, terminator = ";;" }) => terminator === ";;" && pattern.every(isPlain)
  );
  if (name === void 0 || !plain) return walkEach(shell, [word, ...items], stdin);
  const taken = items.find(({ pattern }) => pattern.some((glob) => matches(shell, glob, name)));
  return walkTaken(shell, taken?.body, stdin);
}
function walkEach(shell, nodes, stdin) {
  const outputs = nodes.map((node) => {
    const output = walk(shell, node, stdin);
    shell.continued = false;
    return output;
  });
  return joined(shell, outputs);
}
function walkTaken(shell, node, stdin) {
  return node ? walk(shell, node, stdin) : { text: "" };
}
function decide(shell, node) {
  if (node?.type === "TestCommand" && node.expression.type === "TestBinary") {
    const { left: left2, operator: operator2, right: right2 } = node.expression;
    return compare(shell, left2, operator2, right2);
  }
  if (node?.type !== "Command" || node.name?.value !== "[" || node.suffix.length !== 4) return void 0;
  const [left, operator, right] = node.suffix.filter((word) => word.type === "Word");
  return left && operator && right && compare(shell, left, operator.value, right);
}
function compare(shell, left, operator, right) {
  const name = loopValue(shell, left);
  if (name === void 0 || !isPlain(right) || !["=", "==", "!="].includes(operator)) return void 0;
  return matches(shell, right, name) !== (operator === "!=");
}
var isPlain = ({ text }) => !/[$`(]/.test(text);
function matches(shell, glob, name) {
  shell.spend("words");
  shell.spend("characters", glob.text.length + name.length);
  return globMatcher(toGlob(shell, glob))(name);
}
function loopValue(shell, word) {
  if (!shell.loopVariable || word.text.replace(/["{}]/g, "") !== `$${shell.loopVariable}`) return void 0;
  const value = expandText(shell, word);
  return value.includes("$") ? void 0 : value;
}

// tooling/src/shell/loops.ts
function walkFor(shell, loop, stdin) {
  const values = loop.wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.variables.get("@");
  const outputs = (values?.length ? values : [UNKNOWN_OUTPUT]).map((value) => {
    shell.variables.set(loop.name.value, [value]);
    return walkRound(shell, loop.body, loop.name.value, stdin);
  });
  return joined(shell, outputs);
}
function walkWhile(shell, loop, stdin) {
  const condition = loop.clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const read = first?.type === "Command" && first.name?.value === "read" ? first : void 0;
  const lines = read && linesOf(shell, stdin);
  const inputs = lines?.length ? lines.map((text) => ({ text })) : [{ from: stdin.from }];
  const outputs = inputs.map((input) => {
    walk(shell, loop.clause, input);
    return walkRound(shell, loop.body, read?.args.at(-1)?.text, {});
  });
  return joined(shell, outputs);
}
function walkRound(shell, body, name, stdin) {
  const outer = shell.loopVariable;
  shell.loopVariable = name;
  const output = walk(shell, body, stdin);
  shell.loopVariable = outer;
  shell.continued = false;
  return output;
}

// tooling/src/shell/parse.ts
var OPENERS = ["$(", "<(", ">(", "<<"];
function parseLine(shell, line2) {
  const openers = OPENERS.reduce((count, opener) => count + line2.split(opener).length - 1, 0);
  shell.spend("substitutions and here-documents times characters", openers * line2.length);
  return parse(line2);
}

// tooling/src/shell/walk.ts
function walkLine(shell, line2, stdin) {
  return walkScript(shell, parseLine(shell, line2), stdin);
}
function walkScript(shell, script, stdin) {
  const problem = script ? script.errors?.[0]?.message : "a substitution is nested too deeply";
  if (problem) shell.found.unparsed ??= problem;
  shell.spend("characters", script ? script.end - script.pos : 0);
  return nested(shell, () => walkAll(shell, script?.commands ?? [], stdin));
}
function walk(shell, node, stdin) {
  switch (node.type) {
    case "Statement":
      shell.cwd = shell.cwdAfterFailedCd ?? shell.cwd;
      shell.cwdAfterFailedCd = void 0;
      return walk(node.background ? subshell(shell) : shell, node.command, stdin);
    case "Command":
      return walkCommand(shell, node, stdin);
    case "AndOr":
      return walkAndOr(shell, node, stdin);
    case "If":
      return walkIf(shell, node, stdin);
    case "Case":
      return walkCase(shell, node, stdin);
    case "Pipeline": {
      const alone = node.commands.length === 1;
      return node.commands.reduce((input, part) => walk(alone ? shell : subshell(shell), part, input), stdin);
    }
    case "CompoundList":
      return nested(shell, () => walkAll(shell, node.commands, stdin));
    case "Subshell":
      return walk(subshell(shell), node.body, stdin);
    case "BraceGroup":
      return walk(shell, node.body, stdin);
    case "Redirected":
      return withRedirects(shell, node.redirects, stdin, (input) => walk(shell, node.command, input));
    case "For":
    case "Select":
      return walkFor(shell, node, stdin);
    case "While":
      return walkWhile(shell, node, stdin);
    case "Function":
      shell.functions.set(node.name.value, node.body);
      return { text: "" };
    case "CommandExpansion":
    case "ArithmeticCommandExpansion":
    case "ProcessSubstitution":
      walkScript(subshell(shell), node.script, {});
      return { text: "" };
    default:
      return walkInside(shell, node, stdin);
  }
}
function walkInside(shell, node, stdin = {}) {
  const children = [];
  forEachChild(node, (child) => children.push(child));
  shell.spend("words", children.length);
  return walkEach(shell, children, stdin);
}
function walkAll(shell, nodes, stdin) {
  const outputs = nodes.flatMap((node) => shell.continued ? [] : walk(shell, node, stdin));
  return joined(shell, outputs);
}
function joined(shell, outputs) {
  if (outputs.length > 1) {
    for (const { text } of outputs) shell.spend("characters", text?.length ?? 0);
  }
  return concatenate(outputs);
}

// tooling/src/shell/parameters.ts
var LONGEST_CUT = 1024;
function expandParameter(shell, part) {
  if (part.type === "SimpleExpansion") return valuesOf2(shell, part.text.slice(1)) ?? [part.text];
  const { parameter, index, operation, prefix } = part;
  const values = prefix ? void 0 : valuesOf2(shell, parameter, index && expandText(shell, index));
  if (operation?.type === "Default") {
    const isSet = values?.some(Boolean) === true;
    if (operation.operator.endsWith("+")) return [isSet ? expandText(shell, operation.operand) : ""];
    if (isSet || operation.operator.endsWith("?")) return values ?? [`$${parameter}`];
    const fallback = [expandText(shell, operation.operand)];
    if (operation.operator.endsWith("=")) shell.variables.set(parameter, fallback);
    return fallback;
  }
  if (values) return operation ? values.map((value) => apply(shell, operation, value)) : values;
  if (operation) walkInside(shell, operation);
  return [`$${parameter}`];
}
function valuesOf2(shell, name, index = "0") {
  if (name === "@" || name === "*") return variable(shell, "@");
  const position = Number(name);
  const values = variable(shell, position > 0 ? "@" : name);
  if (!values) return void 0;
  if (position > 0) return [values[position - 1] ?? ""];
  return index === "@" || index === "*" ? values : [values.at(Number(index)) ?? ""];
}
function apply(shell, operation, value) {
  switch (operation.type) {
    case "Remove":
      return remove(shell, value, toGlob(shell, operation.operand), operation.operator);
    case "Replace": {
      const pieces = value.split(expandText(shell, operation.pattern));
      const replacement = expandText(shell, operation.replacement);
      shell.spend("characters", pieces.length * replacement.length);
      if (operation.operator === "//") return pieces.join(replacement);
      return value.replace(operation.pattern.value, () => replacement);
    }
    case "Slice": {
      const rest = value.slice(Number(expandText(shell, operation.offset)));
      return operation.length ? rest.slice(0, Number(expandText(shell, operation.length))) : rest;
    }
    case "CaseModification":
      if (operation.operator === "^^") return value.toUpperCase();
      return operation.operator === ",," ? value.toLowerCase() : value;
    default:
      return value;
  }
}
function remove(shell, value, glob, operator) {
  if (value.length > LONGEST_CUT) return value;
  shell.spend("characters", value.length ** 2 / 16);
  const matches2 = globMatcher(glob);
  const fromStart = operator.startsWith("#");
  for (let step = 0; step <= value.length; step++) {
    const size = operator.length === 2 ? value.length - step : step;
    const cut2 = fromStart ? size : value.length - size;
    const [head, tail] = [value.slice(0, cut2), value.slice(cut2)];
    if (matches2(fromStart ? head : tail)) return fromStart ? tail : head;
  }
  return value;
}

// tooling/src/shell/words.ts
var BREAK = "\0";
var EMPTY = "\uFFFF";
function expandWord(shell, word) {
  if (!word.parts) return [withHome(shell, word, word.value)];
  const glob = toGlob(shell, word);
  const braces = word.parts.some((part) => part.type === "BraceExpansion");
  const words = (braces ? expandBraces(glob, shell.spend) : [glob]).flatMap((choice) => choice.split(BREAK)).filter(Boolean).flatMap((field) => {
    const pattern = field.replaceAll(EMPTY, "");
    const names = isGlob(pattern) ? expandGlob(shell, pattern) : [];
    return names.length > 0 ? names : unescapeGlob(pattern);
  });
  shell.spend("words", words.length);
  return words;
}
function expandText(shell, word) {
  return withHome(shell, word, word.parts ? expandParts(shell, word.parts) : word.value);
}
function expandParts(shell, parts) {
  return parts.map((part) => valuesOf3(shell, part).join(" ")).join("");
}
function toGlob(shell, word) {
  const glob = word.parts?.map((part) => partToGlob(shell, part)).join("") ?? escapeGlob(word.value);
  return withHome(shell, word, glob, escapeGlob);
}
function withHome(shell, word, value, escape = (home) => home) {
  if (!word.text.includes("~")) return value;
  const [, before] = /^(\w+=|)~(?:\/|$)/.exec(word.text) ?? [];
  if (before === void 0) return value;
  return before + escape(homeOf(shell)) + value.slice(before.length + 1);
}
function partToGlob(shell, part) {
  switch (part.type) {
    case "Glob":
    case "ExtendedGlob":
      return part.text;
    case "BraceExpansion": {
      const inner = part.parts?.map(
        (child) => child.type === "Literal" ? child.text : partToGlob(shell, child)
      );
      return inner ? `{${inner.join("")}}` : part.text;
    }
    case "DoubleQuoted":
    case "LocaleString": {
      const pieces = part.parts.map((child) => valuesOf3(shell, child).map(quote).join(BREAK));
      return pieces.length > 0 ? pieces.join("") : EMPTY;
    }
    case "SimpleExpansion":
    case "ParameterExpansion":
    case "CommandExpansion":
      return valuesOf3(shell, part).join(BREAK).replace(/[\\{},()]/g, "\\$&").replace(/[ \t\n]+/g, BREAK);
    default:
      return quote(valuesOf3(shell, part).join(""));
  }
}
var quote = (text) => escapeGlob(text) || EMPTY;
function valuesOf3(shell, part) {
  const values = evaluate(shell, part);
  for (const value of values) shell.spend("characters", value.length + 1);
  return values;
}
function evaluate(shell, part) {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return [part.value];
    case "DoubleQuoted":
    case "LocaleString":
      return [expandParts(shell, part.parts)];
    case "SimpleExpansion":
    case "ParameterExpansion":
      return expandParameter(shell, part);
    case "CommandExpansion":
      return [printed(shell, walkScript(subshell(shell), part.script, {}))];
    case "ProcessSubstitution": {
      const name = `/dev/fd/${63 + shell.streams.size}`;
      shell.streams.set(name, walkScript(subshell(shell), part.script, {}));
      return [name];
    }
    case "ArithmeticExpansion":
      walkInside(shell, part);
      return [UNKNOWN_OUTPUT];
    default:
      walkInside(shell, part);
      return [part.text];
  }
}
function printed(shell, output) {
  const text = output.text ?? (linesOf(shell, output)?.join("\n") || void 0);
  if (text !== void 0) return text.trimEnd();
  shell.streams.set(UNKNOWN_OUTPUT, output);
  return UNKNOWN_OUTPUT;
}

// tooling/src/shell/redirects.ts
function withRedirects(shell, redirects, stdin, run2) {
  const targets = [];
  let input = stdin;
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") input = textStream(shell, hereDocument(shell, redirect));
    else if (!redirect.target) continue;
    else if (redirect.type === "HereString") {
      input = textStream(shell, `${expandText(shell, redirect.target)}
`);
    } else {
      const { operator } = redirect;
      for (const name of expandWord(shell, redirect.target)) {
        if (copiesDescriptor(operator, name)) continue;
        const path = locate(shell.cwd, name);
        if (operator.startsWith("<")) {
          recordRead(shell, { path });
          input = streamOf(shell, name);
        }
        if (operator === "<" || !name) continue;
        targets.push({ path, appends: operator.endsWith(">>"), takesOutput: isStdout(redirect) });
      }
    }
  }
  const output = run2(input);
  for (const target of targets) writeTo(shell, target, output);
  return targets.some((target) => target.takesOutput) ? { text: "" } : output;
}
function writeTo(shell, { path, appends, takesOutput }, output) {
  const content = takesOutput ? output.text : void 0;
  const before = appends ? shell.streams.get(path)?.text : "";
  if (content && before !== void 0) {
    shell.streams.set(path, { text: before + content });
  } else if (takesOutput && !appends) {
    shell.streams.set(path, { members: output.members, names: output.names, file: path });
  }
  recordWrite(shell, { path, action: appends ? "edit" : "write", content });
}
function copiesDescriptor(operator, word) {
  return operator === "<&" || operator === ">&" && /^(\d+-?|-)$/.test(word);
}
function isStdout({ descriptor }) {
  return !descriptor || descriptor.type === "FileDescriptor" && descriptor.value === 1;
}
function textStream(shell, text) {
  const substituted2 = text.startsWith(UNKNOWN_OUTPUT) ? shell.streams.get(UNKNOWN_OUTPUT) : void 0;
  return { text, from: sourcesOf(substituted2?.from) };
}
function hereDocument(shell, { body, delimiter, operator }) {
  let text = body.text;
  if (body.parts) text = expandParts(shell, body.parts);
  else if (!delimiter?.quoted) text = text.replace(/\\([$`\\])|\\\n/g, "$1");
  shell.spend("characters", text.length);
  return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
}

// tooling/src/shell/simple.ts
function walkCommand(shell, node, stdin) {
  shell.spend("words", node.args.length + node.prefix.length + 1);
  const words = (node.name ? [node.name, ...node.args] : []).flatMap(
    (word) => word.type === "Word" ? expandWord(shell, word) : `${word.name}=${assign(shell, word).join(" ")}`
  );
  const assignments2 = node.prefix.filter((item) => item.type === "Assignment");
  return withRedirects(shell, node.redirects, stdin, (input) => {
    if (words.length === 0) {
      for (const assignment of assignments2) assign(shell, assignment);
      return input.file ? input : { text: "" };
    }
    const exported = shell.env;
    const own = assignments2.map((item) => [item.name, valuesOf4(shell, item).join(" ")]);
    if (own.length > 0) setEnv(shell, own);
    const output = callFunction(shell, words, input) ?? invoke(shell, words, input);
    if (own.length > 0) shell.env = exported;
    return output;
  });
}
function setEnv(shell, variables) {
  shell.env = { ...shell.env, ...Object.fromEntries(variables) };
  shell.spend("words", Object.keys(shell.env).length);
}
function callFunction(shell, [name = "", ...args], stdin) {
  const body = shell.functions.get(name);
  if (!body) return void 0;
  const outer = shell.variables.get("@");
  shell.variables.set("@", args);
  const output = walk(shell, body, stdin);
  if (outer) shell.variables.set("@", outer);
  else shell.variables.delete("@");
  return output;
}
function assign(shell, assignment) {
  const { name, append, index, value } = assignment;
  let values = valuesOf4(shell, assignment);
  const before = variable(shell, name) ?? [];
  if (index || append && value.type === "ArrayValue") values = [...before, ...values];
  else if (append) values = [before.join("") + values.join("")];
  shell.spend("words", values.length);
  shell.variables.set(name, values);
  return values;
}
function valuesOf4(shell, { value }) {
  if (value.type === "Word") return [expandText(shell, value)];
  return value.elements.flatMap((element) => expandWord(shell, element));
}

// tooling/src/shell/effects/declared.ts
var import_node_path2 = require("node:path");

// tooling/src/shell/effects/listing.ts
var isUntracked = (name) => name === ".git" || name === "node_modules";
function filesBelow(shell, start, skips) {
  if (!isFolder(shell, start)) return [start];
  const files = [];
  walkFolder(shell, start, (name, entry) => {
    if (skips(entry.name)) return false;
    if (entry.isFile()) files.push(name);
    return true;
  });
  return files;
}
function listFolders(call) {
  const { shell, rest } = call;
  if (hasFlag(call, "-l")) return {};
  const inside = (name) => entriesOf(shell, name).map((entry) => entry.name).filter((entry) => hasFlag(call, "-a -A") || !entry.startsWith("."));
  const list = (name) => isFolder(shell, name) && !hasFlag(call, "-d") ? inside(name) : [name];
  return { names: () => (rest.length > 0 ? rest : ["."]).flatMap(list) };
}
function expandPathspec(shell, pathspec) {
  if (/^:[!^(]/.test(pathspec)) return [];
  if (pathspec === ":/") return ["."];
  if (!isGlob(pathspec) || stat(shell, pathspec)) return [pathspec];
  const start = pathspec.slice(0, pathspec.lastIndexOf("/", pathspec.search(/[*?[(]/)) + 1);
  const names = filesBelow(shell, start, isUntracked).filter(globMatcher(pathspec));
  return names.length > 0 ? names : [pathspec];
}
function namesFromGit(shell, args) {
  const names = shell.askGit?.(shell.cwd, args)?.split("\0").filter(Boolean);
  shell.spend("words", names?.length ?? 0);
  return names;
}
function trackedFiles(shell, pathspecs) {
  const tracked = namesFromGit(shell, ["ls-files", "-z", "--", ...pathspecs]);
  if (tracked) return tracked;
  const exclusion = /^:([!^]|\(exclude\))/;
  const filesOf = (list) => list.flatMap((pathspec) => expandPathspec(shell, pathspec)).flatMap((name) => filesBelow(shell, name === "." ? "" : name, isUntracked));
  const wanted = pathspecs.filter((pathspec) => !exclusion.test(pathspec));
  const unwanted = pathspecs.filter((pathspec) => exclusion.test(pathspec));
  const excluded = new Set(filesOf(unwanted.map((pathspec) => pathspec.replace(exclusion, ""))));
  return filesOf(wanted.length > 0 ? wanted : [""]).filter(
    (name) => !excluded.has(name) && !/(^|\/)\.env/.test(name)
  );
}

// tooling/src/shell/effects/declared.ts
function recordFlagFiles(call) {
  const { shell, entry } = call;
  for (const path of valuesOf(call, entry.reads)) record(call, path, "read");
  for (const path of valuesOf(call, entry.writes)) recordWrite(shell, { path, action: "write" });
  for (const path of entry.changes?.split(" ") ?? []) {
    if (path && stat(shell, path)) recordWrite(shell, { path, action: "edit" });
  }
}
function recordOutputOptions({ shell, command: { args } }) {
  for (const [index, word] of args.entries()) {
    const [flag, attached] = /^(?:-o|--out(?:put)?(?:-?(?:dir|file|path))?)(?:=(.*)|$)/is.exec(word) ?? [];
    const path = flag && (attached ?? args[index + 1]);
    if (!path) continue;
    const looksLikePath = /^[\w.$/][^=:]*[./]/.test(path);
    if (looksLikePath || stat(shell, path)) recordWrite(shell, { path, action: "write" });
  }
}
function fileOperands(call) {
  const { lead, here } = call.entry;
  const names = lead === void 0 || hasFlag(call, lead) ? call.rest : call.rest.slice(1);
  return names.length === 0 && here ? ["."] : names;
}
function recordOperands(call, names = fileOperands(call), content) {
  for (const [index, name] of names.entries()) {
    const role = roleAt(call.entry, index, names.length);
    if (!role || role === "none") continue;
    for (const path of expandOwnGlob(call, name)) record(call, path, role, content);
  }
}
function roleAt({ first, last, operands }, index, count) {
  if (index === 0) return first ?? operands;
  return index === count - 1 ? last ?? operands : operands;
}
function isRecursive(call) {
  const { recursive } = call.entry;
  return recursive === true || hasFlag(call, recursive);
}
function expandOwnGlob({ shell, entry }, name) {
  if (entry.globs === "git") return expandPathspec(shell, name);
  if (!entry.globs || !(isGlob(name) || name.includes("{")) || stat(shell, name)) return [name];
  const names = expandBraces(name, shell.spend).flatMap((glob) => expandGlob(shell, glob));
  return names.length > 0 ? names : [name];
}
function record(call, path, role, content) {
  const { shell, entry, command } = call;
  const tree = isRecursive(call) && !stat(shell, path)?.isFile();
  if (role === "read") {
    return recordRead(shell, { path, ...tree && { tree }, ...entry.quiet && { quiet: true } });
  }
  if (entry.formats && isFolder(shell, path)) {
    command.formats ??= { folders: [], endings: entry.formats.split(" ") };
    command.formats.folders.push((0, import_node_path2.resolve)(shell.cwd, path));
    if (entry.ignoreFile) command.formats.ignoreFile = locate(shell.cwd, entry.ignoreFile);
  }
  recordWrite(shell, { path, action: role, content, tree, link: entry.link });
  if (role === "delete" && entry.link) shell.folders.set(locate(shell.cwd, path), false);
  if (role === "delete" && tree && path) {
    (command.removes ??= []).push(locate(shell.cwd, path) + (path.endsWith("/") ? "/" : ""));
  }
}

// tooling/src/shell/effects/inline-names.ts
var import_node_path3 = require("node:path");

// tooling/src/shell/effects/inline-bindings.ts
var ASSIGNMENT = /(?<![\w$.])(\$?\w{1,60})(?: ?= ?(?![=>])|(?<=for \w{1,60}) in |(?<=(?:const|let) \w{1,60}) of )(?=(\[[^\]]{1,999}\]|[^;:\n]{1,300}))/g;
var FUNCTION = /\b(?:(?:def|function) (\w{1,60}) ?|(\w{1,60}) = (?=\([\w, ]{0,99}\) =>))\(([^()\n]{1,200})\)/g;
var PAIRS = /\bfor (?:\((?:const|let) \[)?(\w{1,60}), ?\w{1,60}(?:, ?\w{1,60})?\]? (?:in|of) (?:Object\.entries\()?(\w{1,60}|(?=[[{]))/g;
var KEY = /(?<=[{,]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=:)|(?<=[[,]\s{0,40}[([]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=,)/g;
var FOR_EACH = /(\[[^[\]]{1,999}\]|(?<![\w.])[\w.]{1,60}(?:\([^()\n]{0,200}\))?)\.forEach\(\(?(\w{1,60})/g;
var WALK = /\bfor (\w{1,60}), ?\w{1,60}, ?(\w{1,60}) in os\.walk\(([^()\n]{1,200})\)/g;
var bind = (name, at, text) => ({ name, at, values: [{ text, at }] });
function bindingsIn(shell, code) {
  const found = [
    ...assignments(code),
    ...walks(code),
    ...loopsOverPairs(shell, code),
    ...forEachCalls(code),
    ...parameters(shell, code)
  ];
  const bindings = /* @__PURE__ */ new Map();
  for (const binding of found.sort((a, b) => a.at - b.at)) {
    if (!bindings.has(binding.name)) bindings.set(binding.name, []);
    bindings.get(binding.name)?.push(binding);
  }
  return bindings;
}
function* assignments(code) {
  for (const { 1: name = "", 2: value = "", index } of code.matchAll(ASSIGNMENT)) {
    yield bind(name, index, value.replace(/, ?\w+ ?=(?!True).*/, ""));
  }
}
function* walks(code) {
  for (const { 0: whole, 1: folder = "", 2: files = "", 3: start, index } of code.matchAll(WALK)) {
    yield bind(folder, index + whole.length, `${start} / "**"`);
    yield bind(files, index + whole.length, '"*"');
  }
}
function* loopsOverPairs(shell, code) {
  for (const { 0: whole, 1: name = "", 2: table, index } of code.matchAll(PAIRS)) {
    shell.spend("characters", code.length);
    const start = table ? code.lastIndexOf(`${table} = `, index) : index + whole.length;
    const text = start < 0 ? "" : code.slice(start, table ? index : void 0);
    const [literal] = text.split(/[\]}][:;)]*\n/, 1);
    yield bind(name, index, `[${literal?.match(KEY)?.join() ?? ""}]`);
  }
}
function* forEachCalls(code) {
  for (const { 1: list = "", 2: name = "", index } of code.matchAll(FOR_EACH)) yield bind(name, index, list);
}
function* parameters(shell, code) {
  for (const { 1: declared, 2: assigned, 3: list = "", index } of code.matchAll(FUNCTION)) {
    shell.spend("characters", code.length);
    const call = new RegExp(
      String.raw`(?<![\w.]|def |function )${declared ?? assigned}\(\s*([^\n]{1,300})`,
      "g"
    );
    const calls = [...code.matchAll(call)];
    for (const [position, parameter] of list.split(",").entries()) {
      shell.spend("words", calls.length);
      const values = calls.map(({ 1: args = "", index: at }) => ({
        text: args.split(/,|\)(?=;|$)/)[position] ?? "?",
        at
      }));
      yield { name: /\w+/.exec(parameter)?.[0] ?? "", at: index + 1, values };
    }
  }
}

// tooling/src/shell/effects/inline-names.ts
var TOKEN2 = /[rf]?'[^']*'|[rf]?"[^"]*"|`[^`]*`|[\w$.]+(?:\[\d\]|\(\))?|\S/g;
var JOINER = /^([/,()]|sorted|list|str|(pathlib\.)?Path|((os\.)?path\.|File\.)?(join|resolve|abspath|expanduser)|\.(resolve|expanduser)\(\)|__dirname|(os\.getcwd|process\.cwd|Path\.cwd)\(\))$/;
var HOME = /^((pathlib\.)?Path\.home|os\.homedir)\(\)$/;
var SPELLINGS = [
  // `"a/%s" % b` and `"a/{}".format(b)` are `f"a/{b}"`.
  [/(['"])([^'"%]*)%s([^'"%]*)\1 ?% ?(\w+)/, 'f"$2{$4}$3"'],
  [/(['"])([^'"{]*)\{\}([^'"{]*)\1\.format\((\w+)\)/, 'f"$2{$4}$3"'],
  [/\bos\.(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"][\])]/g, "process.env.$1"],
  // A call that expands a glob is that glob, and the body of a loop is no part of it.
  [/\b(glob\.i?glob|Dir\.glob|(fs\.)?globSync)|, ?recursive=True|\) ?\{.*/g, ""],
  [/\.(glob|joinpath)\(/, "/("],
  [/\.rglob\(/, '/"**"/('],
  [/\.iterdir\(\)/, '/"*"'],
  [/^(sorted\()?(os\.listdir|(fs\.)?readdirSync)\(.*/, '"*"']
];
var SKIP = /\bif\b[^\n]{0,300}(?:\n\s{0,40})?\b(?:continue|return)\b|\bif\b[^\n]{0,300}(?:\bnot\b|!)[^\n]{0,300}/g;
var ENDING = /(?:\.ends[wW]ith\(\(?|suffix (?:==|!=|in|not in) [({[]?)((?:['"]\.\w{1,9}['"],? ?){1,20})/g;
var MOST_STEPS = 4;
function nameReader(call, code) {
  const { shell, rest } = call;
  const home = homeOf(shell);
  let isPicked;
  const moves = [...code.matchAll(/\bchdir\(([^\n;]{1,200})/g)];
  const bindings = bindingsIn(shell, code);
  const argv = hasFlag(call, call.entry.inline) ? ["", ...rest] : rest;
  function read(expression, at, steps) {
    const [, items] = /^\s*(?:\[([^\]]*)\]|\((['"][^()]*,[^()]*)\)$)/.exec(expression)?.filter(Boolean) ?? [];
    if (items) return items.split(",").flatMap((item) => item.trim() ? read(item, at, steps) : []);
    let paths = [""];
    let glue = "/";
    const plain = SPELLINGS.reduce((text, [other, usual]) => text.replace(other, usual), expression);
    for (const token of plain.match(TOKEN2) ?? []) {
      shell.spend("words");
      if (token === "+") glue = "";
      else if (!JOINER.test(token)) {
        paths = product(paths, partsOf(token, at, steps), glue);
        glue = "/";
      }
    }
    return paths;
  }
  function product(heads, tails, glue) {
    shell.spend("words", heads.length * tails.length);
    const join = (head, tail) => {
      shell.spend("characters", head.length + tail.length);
      return head === "" || glue && tail.startsWith("/") ? tail : head + glue + tail;
    };
    return heads.flatMap((head) => tails.map((tail) => join(head, tail)));
  }
  function interpolate(text, at, steps) {
    let paths = [""];
    for (const [index, piece] of text.split(/\$?\{([^{}]*)\}/).entries()) {
      const values = index % 2 ? read(piece, at, steps) : [piece];
      paths = product(paths, values.length > 0 || paths[0] === "" ? values : ["$NAME"], "");
    }
    return paths;
  }
  function partsOf(token, at, steps) {
    const [, mark, literal] = /^(f?['"]|`|r['"])(.*)['"`]$/.exec(token) ?? [];
    if (literal !== void 0) {
      const text = literal.replace(/^~(?=\/|$)/, () => home);
      return mark === "`" || mark?.[0] === "f" ? interpolate(text, at, steps) : [text];
    }
    if (HOME.test(token)) return [home];
    const [, setting] = /^process\.env\.(\w+)$/.exec(token) ?? [];
    if (setting) {
      const value = shell.env?.[setting] ?? variable(shell, setting)?.[0];
      return value === void 0 ? [] : [value];
    }
    const [, position] = /^(?:sys|process)\.argv\[(\d)\]$/.exec(token) ?? [];
    if (position) return argv.slice(Number(position), Number(position) + 1);
    return valuesOfVariable(token, at, steps);
  }
  function valuesOfVariable(token, at, steps) {
    const [name = "", field] = token.split(".");
    const candidates = bindings.get(name) ?? [];
    shell.spend("characters", candidates.length);
    const last = candidates.findLast((binding) => binding.at < at);
    const paths = last && steps > 0 ? last.values.flatMap(({ text, at: at2 }) => read(text, at2, steps - 1)) : [];
    if (field === "parent") return paths.map((path) => (0, import_node_path3.dirname)(path));
    if (field === "name") return paths.map((path) => (0, import_node_path3.basename)(path));
    return field ? [] : paths;
  }
  function foldersAt(at) {
    shell.spend("characters", moves.length);
    const move2 = moves.findLast(({ index }) => index < at);
    return move2 ? read(move2[1] ?? "", move2.index, MOST_STEPS) : [""];
  }
  function expand(name) {
    if (!name.includes("*")) return [name];
    isPicked ??= picked(code);
    return expandGlob(shell, name).filter(isPicked);
  }
  return (expression, at) => product(foldersAt(at), read(expression, at, MOST_STEPS).filter(Boolean), "/").flatMap(expand);
}
function picked(code) {
  const endings = [...code.matchAll(ENDING)].flatMap((match) => match[1]?.match(/\.\w+/g) ?? []);
  const skipped = (code.match(SKIP) ?? []).flatMap(
    (test) => test.match(/(?<=['"](?:\.?\/)?)[\w.-][\w./-]*?(?=\/?['"])/g) ?? []
  );
  return (path) => (endings.length === 0 || endings.some((ending) => path.endsWith(ending))) && !skipped.some((name) => `/${path}/`.includes(`/${name}/`));
}

// tooling/src/shell/effects/inline-uses.ts
var ARGUMENT = String.raw`(?:[^(),\n]|\([^()\n]{0,200}\)){1,200}`;
var FIRST = String.raw`\(\s{0,40}(${ARGUMENT})\s{0,40}[,)]`;
var SECOND = String.raw`\(${ARGUMENT},(${ARGUMENT})[,)]`;
var RECEIVER = String.raw`(?<![\w.])((?:pathlib\.)?(?:Path)?\([^()\n]{0,200}(?:\([^()\n]{0,200}\)[^()\n]{0,200})?\)|\w{1,60}(?:\.parent)?)`;
var MODE = String.raw`\s{0,9}(?:mode ?= ?)?['"](?:[wax]|r[bt]?\+)[bt+]{0,2}['"]`;
var WRITERS = String.raw`(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write|(?:chmod|truncate)Sync|os\.(?:chmod|truncate|utime)|\w{1,60}\.to_(?:csv|json)`;
var REMOVERS = String.raw`(?:unlink|rm|rmdir)Sync|(?:fsp?|promises)\.(?:unlink|rm)|FileUtils\.rm\w{0,3}|os\.(?:remove|unlink|rmdir)|shutil\.rmtree|File\.delete`;
var READERS = String.raw`read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|(?:File|IO)\.read(?:lines)?|dotenv_values`;
var COPIERS = String.raw`shutil\.copy\w{0,4}|(?:copyFile|cp|symlink)Sync|(?:fsp?|promises)\.(?:copyFile|cp)|os\.symlink|FileUtils\.cp`;
var MOVERS = String.raw`shutil\.move|os\.(?:rename|replace)|renameSync|(?:fsp?|promises)\.rename|FileUtils\.mv`;
var USES = {
  write: [
    String.raw`\b(?:${WRITERS})${FIRST}`,
    String.raw`\b(?:${COPIERS}|${MOVERS})${SECOND}`,
    String.raw`\bf?open${FIRST}${MODE}`,
    String.raw`${RECEIVER}\.(?:write_text\(|write_bytes\(|touch\(|chmod\(|open\(${MODE})`,
    String.raw`\bfileinput\.(?:input|FileInput)${FIRST} ?inplace ?= ?[T1]`,
    // With a single argument these move a path; a string's `replace` takes two.
    String.raw`(?<![\w.])(?:\w{1,60}|Path\([^()\n]{0,200}\))\.(?:rename|replace)\((${ARGUMENT})\)`,
    // Perl's `open(my $f, ">", name)`.
    String.raw`\bopen[ (]{1,3}(?:my )?\$?\w{1,60}, ?['"]>>?['"], ?([^ ),;]{1,200})`
  ],
  mkdir: [String.raw`\b(?:os\.makedirs|os\.mkdir|mkdirSync)${FIRST}`, String.raw`${RECEIVER}\.mkdir\(`],
  delete: [
    String.raw`\b(?:${REMOVERS}|${MOVERS})${FIRST}`,
    String.raw`${RECEIVER}\.(?:unlink|rename)\(`,
    String.raw`\bunlink[ (]("[^"\n]{1,200}"|'[^'\n]{1,200}')`
  ],
  read: [
    String.raw`\b(?:${READERS}|${COPIERS})${FIRST}`,
    String.raw`\bf?open${FIRST}(?!${MODE})`,
    String.raw`${RECEIVER}\.read_(?:text|bytes)\(`
  ]
};

// tooling/src/shell/effects/inline.ts
var QUOTED = /'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|(?<=^|\s)(?:#|\/\/).*|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`[^`]*`?/g;
function recordScriptFiles(call, script) {
  const code = codeOnly(script);
  const nameAt = nameReader(call, code);
  for (const [use, sources] of Object.entries(USES)) {
    for (const match of sources.flatMap((source) => [...code.matchAll(new RegExp(source, "g"))])) {
      for (const path of nameAt(match[1] ?? "", match.index)) record2(call, use, path, match[0]);
    }
  }
  followStarted(call, code);
}
function codeOnly(script) {
  return script.replace(QUOTED, (text) => {
    if (/^[#/]/.test(text)) return "";
    return /\w\(|\n/.test(text) ? '""' : text;
  });
}
var STARTED = /\b(?:system|popen|subprocess\.\w{1,20}|exec(?:File)?Sync|spawnSync)\(((?:[\s[]{0,40}(?:'[^'\n]{0,999}'|"[^"\n]{0,999}"|`[^`\n]{0,999}`),?){1,99})/g;
function followStarted({ shell }, code) {
  for (const [, strings = ""] of code.matchAll(STARTED)) {
    const words = [...strings.matchAll(/(['"`])(.*?)\1/g)].map((match) => match[2] ?? "");
    if (words.length > 1) invoke(subshell(shell), words, {});
    else if (!/['"`\\(]/.test(words[0] ?? "")) walkLine(subshell(shell), words[0] ?? "", {});
  }
}
function record2({ shell, command }, use, path, text) {
  switch (use) {
    case "read":
      recordRead(shell, { path });
      break;
    case "mkdir":
      if (!isFolder(shell, path)) recordWrite(shell, { path, action: "write" });
      break;
    case "delete": {
      const tree = isFolder(shell, path);
      recordWrite(shell, { path, action: "delete", link: true, tree });
      if (removesTree(text, tree)) (command.removes ??= []).push(locate(shell.cwd, path));
      break;
    }
    case "write":
      recordWrite(shell, { path, action: "write", content: command.script });
      (command.scriptWrites ??= []).push(locate(shell.cwd, path));
  }
}
function removesTree(text, isOnFolder) {
  return /rmtree|rm_r/.test(text) || /\brm/.test(text) && (isOnFolder || text.endsWith(","));
}

// tooling/src/shell/effects/sed.ts
var LONGEST_SCRIPT = 200;
function sed(call) {
  const suffix = hasFlag(call, "-i") && call.rest.length > 1 && /^(\.\w+)?$/.test(call.rest[0] ?? "-");
  const given = valuesOf(call, "-e --expression");
  const rest = suffix && (given.length === 0 || call.rest[0] === "") ? call.rest.slice(1) : call.rest;
  const script = given.length > 0 ? given.join("\n") : rest[0] ?? "";
  recordOperands(call, fileOperands({ ...call, rest }), addedBy(script));
  for (const [, verb, path = ""] of script.matchAll(/(?:^|[;{/\d$])g?([rw]) +([^\s;}]+)$/gm)) {
    if (verb === "r") recordRead(call.shell, { path });
    else recordWrite(call.shell, { path, action: "write" });
  }
  return fileOperands(call).length === 0 ? substituted(call, script) : {};
}
function substituted({ shell, stdin }, script) {
  const [from, to, flags] = script.replaceAll("\\/", "\n").split(script[1] ?? "").slice(1);
  if (script[0] !== "s" || !from || to === void 0 || !/^g?$/.test(flags ?? "-")) return {};
  const isPlain2 = /^\^?([\w/\n -]|\\?\.)*\$?$/.test(from) && !/[&\\]/.test(to);
  if (!isPlain2 || script.length > LONGEST_SCRIPT) return {};
  const pattern = new RegExp(from.replaceAll("\n", "/"), flags);
  const replacement = () => to.replaceAll("\n", "/");
  const rename = (name) => {
    shell.spend("characters", name.length * (to.length + 1));
    return name.replace(pattern, replacement);
  };
  return { names: () => linesOf(shell, stdin)?.map(rename) };
}
function addedBy(script) {
  return script.replace(
    /\bs([/|#,@])(?:\\.|(?!\1)[^\\\n]){0,999}\1((?:\\.|(?!\1)[^\\\n]){0,999})\1\w*/g,
    "$2"
  );
}

// tooling/src/shell/effects/runners.ts
function runWrapped(call) {
  const { entry, rest, stdin, command } = call;
  if (valuesOf(call, entry.inline).length > 0) return runCode(call);
  const words = call.operands.slice(call.operands.length - rest.length + (entry.wraps ?? 0));
  const start = words.findIndex((word) => !/^(\w+=|--?$)/.test(word));
  if (start < 0) return entry.language ? runCode({ ...call, rest: [] }) : {};
  const shell = ["command", "builtin"].includes(command.program) ? call.shell : subshell(call.shell);
  const assignments2 = words.slice(0, start).filter((word) => word.includes("="));
  const variables = assignments2.map((word) => word.split(/=(.*)/s, 2));
  if (variables.length > 0) setEnv(shell, variables);
  const program = words[start].replace(/(?<=\w)@[^/@]*$/, "");
  return invoke(shell, [program, ...words.slice(start + 1)], stdin);
}
function runCode(call) {
  const { entry, rest } = call;
  const shell = subshell(call.shell);
  for (const [name, value] of Object.entries(shell.env ?? {})) shell.variables.set(name, [value]);
  if (entry.line === "joined") return runLine(call, shell, rest.join(" "));
  if (entry.line === "first") {
    shell.variables.set("0", rest.slice(1, 2)).set("@", rest.slice(2));
    return runLine(call, shell, rest[0] ?? "");
  }
  const inline = valuesOf(call, entry.inline);
  if (inline.length === 0) {
    recordOperands(call, rest.slice(1));
    return runFile(call, shell);
  }
  const script = inline.join("\n");
  recordOperands(call, rest, addedBy(script));
  return runLine(call, shell, script);
}
function runFile(call, shell) {
  const [file = "-"] = call.flags.includes("-s") && call.entry.language === "shell" ? [] : call.rest;
  const piped = file === "-" || file === "/dev/stdin";
  if (!piped) recordRead(shell, { path: file });
  const source = piped ? call.stdin : streamOf(shell, file);
  if (source.from?.length) call.command.scriptFrom = source.from;
  if (source.text === void 0) return {};
  if (call.entry.language === "shell") shell.variables.set("@", piped ? call.rest : call.rest.slice(1));
  return runLine({ ...call, stdin: {} }, shell, source.text);
}
function runLine(call, shell, script) {
  const { command, entry, stdin } = call;
  command.script = script;
  shell.spend("characters", script.length);
  const substituted2 = script.trimStart().startsWith(UNKNOWN_OUTPUT) && shell.streams.get(UNKNOWN_OUTPUT);
  if (substituted2) command.scriptFrom = substituted2.from;
  if (entry.language !== "other") return walkLine(shell, script, stdin);
  recordScriptFiles(call, script);
  return {};
}

// tooling/src/shell/effects/builtins.ts
var BUILTINS = {
  cd: ({ shell, rest: [folder] }) => {
    if (folder === "-") enter(shell, variable(shell, "OLDPWD")?.[0]);
    else enter(shell, folder ?? variable(shell, "HOME")?.[0]);
  },
  pushd: ({ shell, rest }) => {
    shell.folderStack.push(shell.cwd);
    enter(shell, rest[0]);
  },
  popd: ({ shell }) => enter(shell, shell.folderStack.pop()),
  continue: ({ shell }) => {
    shell.continued = shell.loopVariable !== void 0;
  },
  export: exportVariables,
  unset: ({ shell, rest }) => rest.forEach((name) => shell.variables.set(name, [""])),
  set: ({ shell, rest, dashes }) => {
    if (dashes !== void 0) shell.variables.set("@", rest.slice(dashes));
  },
  shift: ({ shell, rest }) => {
    const args = variable(shell, "@");
    shell.spend("words", args?.length ?? 0);
    if (args) shell.variables.set("@", args.slice(Number(rest[0] ?? 1)));
  },
  read: readVariables,
  mapfile: readArray,
  readarray: readArray,
  eval: (call) => runLine(call, call.shell, call.command.args.join(" ")),
  trap: ({ shell, rest }) => {
    if (rest.length > 1) walkLine({ ...shell }, rest[0] ?? "", {});
  },
  source: (call) => runFile(call, call.shell),
  ".": (call) => runFile(call, call.shell)
};
function enter(shell, folder) {
  if (!folder) return;
  const first = shell.found.commands.length === 1;
  if (first && !folder.includes("$") && !isFolder(shell, folder)) shell.cwdAfterFailedCd = shell.cwd;
  shell.variables.set("OLDPWD", [shell.cwd]);
  shell.cwd = (0, import_node_path4.resolve)(shell.cwd, folder);
}
function exportVariables({ shell, rest }) {
  const variables = rest.map((word) => {
    const [name = "", ...value] = word.split("=");
    if (value.length > 0) shell.variables.set(name, [value.join("=")]);
    return [name, variable(shell, name)?.[0] ?? `$${name}`];
  });
  setEnv(shell, variables);
}
function readVariables(call) {
  const { shell, stdin, rest } = call;
  const names = rest.length > 0 ? rest : ["REPLY"];
  const line2 = stdin.text?.split("\n", 1)[0];
  shell.spend("characters", line2?.length ?? 0);
  const fields = names.length > 1 || hasFlag(call, "-a") ? line2?.trim().split(/\s+/) : line2 && [line2];
  for (const [index, name] of names.entries()) {
    const last = index === names.length - 1;
    const values = fields ? fields.slice(index, last ? void 0 : index + 1) : [UNKNOWN_OUTPUT];
    shell.variables.set(name, hasFlag(call, "-a") ? values : [values.join(" ")]);
  }
}
function readArray({ shell, stdin, rest }) {
  shell.variables.set(rest[0] ?? "MAPFILE", linesOf(shell, stdin) ?? [UNKNOWN_OUTPUT]);
}

// tooling/src/shell/effects/printers.ts
var import_node_path6 = require("node:path");

// tooling/src/shell/effects/git.ts
var import_node_path5 = require("node:path");
var NAMES_ONLY = ["--name-only", "-z", "--no-renames", "--no-relative", "--ignore-submodules"];
var LIST_UNTRACKED = ["ls-files", "-z", "--others"];
var LISTING = "-m --modified -o --others -d --deleted -i --ignored -c --cached --exclude-standard";
function ownWords({ rest, dashes }) {
  const words = dashes === void 0 ? rest : rest.toSpliced(dashes, 0, "--");
  return ["--end-of-options", ...words];
}
function topOf(shell) {
  for (let folder = shell.cwd; folder !== (0, import_node_path5.dirname)(folder); folder = (0, import_node_path5.dirname)(folder)) {
    shell.spend("characters", folder.length);
    if (stat(shell, `${folder}/.git`)) return folder;
  }
  return void 0;
}
var atTop = (shell) => subshell(shell, topOf(shell));
function overwrite(shell, paths = []) {
  const top = atTop(shell);
  for (const path of paths) recordWrite(top, { path, action: "write", link: true });
}
function removeUntracked(shell, options) {
  for (const path of namesFromGit(shell, [...LIST_UNTRACKED, ...options]) ?? []) {
    recordWrite(shell, { path, action: "delete", link: true, tree: path.endsWith("/") });
  }
}
function gitReset({ shell, rest: [commit = "HEAD"] }) {
  overwrite(shell, namesFromGit(shell, ["diff", ...NAMES_ONLY, "--end-of-options", commit, "--"]));
}
function gitCheckout(call) {
  const { shell, rest, dashes } = call;
  const first = rest[0] ?? "";
  const isBranch = stat(shell, `.git/refs/heads/${first}`)?.isFile();
  const isPath = !isBranch && (isGlob(first) || first === ":/" || stat(shell, first));
  const paths = rest.slice(dashes ?? (isPath ? 0 : 1));
  putBack(call, rest.slice(0, rest.length - paths.length), paths);
  if (paths.length > 0) call.command.values["--"] = paths;
  else if (hasFlag(call, "-f --force")) gitReset({ ...call, rest: [] });
}
function gitRestore(call) {
  const head = hasFlag(call, "-S --staged") ? ["HEAD"] : [];
  if (call.entry.operands !== "none") putBack(call, [...valuesOf(call, "-s --source"), ...head], call.rest);
}
function putBack(call, sources, paths) {
  const question = ["diff", ...NAMES_ONLY, "--end-of-options", ...sources.slice(0, 1), "--", ...paths];
  const differing = paths.includes(".") || paths.includes(":/") ? namesFromGit(call.shell, question) : void 0;
  if (differing) overwrite(call.shell, differing);
  else recordOperands(call, paths);
}
function gitStash(call) {
  const { shell, rest } = call;
  if (rest.length > 0) return putBack(call, ["HEAD"], rest);
  gitReset(call);
  if (hasFlag(call, "-a --all")) removeUntracked(atTop(shell), ["--directory"]);
  else if (hasFlag(call, "-u --include-untracked")) removeUntracked(atTop(shell), ["--exclude-standard"]);
}
function gitUnstash({ shell, rest: [stash = "0"], command }) {
  if (shell.found.commands.some((other) => other !== command && other.operands[0] === "stash")) return;
  const entry = /^(\d+|stash@\{\d+\})$/.test(stash) ? stash : "0";
  overwrite(shell, namesFromGit(shell, ["stash", "show", ...NAMES_ONLY, entry]));
}
function gitClean(call) {
  recordOperands(call);
  const standard = hasFlag(call, "-x") ? [] : ["--exclude-standard"];
  const kept = valuesOf(call, "-e --exclude").map((glob) => `--exclude=${glob}`);
  const ignored = hasFlag(call, "-X") ? ["--ignored"] : [];
  removeUntracked(call.shell, ["--directory", ...standard, ...ignored, ...kept, "--", ...call.rest]);
}
function gitList(call) {
  const { shell, rest, flags } = call;
  if (!hasFlag(call, LISTING)) return { names: () => trackedFiles(shell, rest) };
  const options = flags.filter((flag) => includesFlag(LISTING, flag));
  return { names: () => namesFromGit(shell, ["ls-files", "-z", ...options, "--", ...rest]) };
}
function gitStatus({ shell, rest }) {
  const status = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules"];
  return { names: () => namesFromGit(shell, [...status, "--", ...rest]) };
}
function gitDiff(call) {
  const { shell, rest, dashes = Infinity, operands } = call;
  const lists = hasFlag(call, "--name-only");
  const quiet = lists || hasFlag(call, "--stat --numstat --name-status --quiet");
  for (const [index, word] of rest.entries()) {
    if (word.includes(":") && index < dashes) recordRead(shell, { path: word.slice(word.indexOf(":") + 1) });
    else if (!quiet && (index >= dashes || stat(shell, word))) recordRead(shell, { path: word });
  }
  const command = operands[0] === "diff" ? ["diff"] : ["show", "--format=", "--no-show-signature"];
  const staged = hasFlag(call, "--cached --staged") ? ["--cached"] : [];
  const filters = valuesOf(call, "--diff-filter").map((filter) => `--diff-filter=${filter}`);
  const files = () => namesFromGit(shell, [...command, ...NAMES_ONLY, ...staged, ...filters, ...ownWords(call)]);
  return lists ? { names: files } : { members: files };
}
function gitArchive(call) {
  const { shell, rest } = call;
  const prefix = valuesOf(call, "--prefix")[0] ?? "";
  const archive = { members: () => trackedFiles(shell, rest.slice(1)).map((name) => prefix + name) };
  for (const file of valuesOf(call, "-o --output")) shell.streams.set(locate(shell.cwd, file), archive);
  return archive;
}

// tooling/src/shell/effects/printers.ts
var ESCAPES = { n: "\n", t: "	", r: "\r", "0": "\0", "\\": "\\" };
var PRINTERS = {
  echo,
  printf,
  cat,
  ":": () => ({ text: "" }),
  true: () => ({ text: "" }),
  // Turning line ends into another separator keeps the names, for `xargs` to split.
  tr: ({ shell, rest, stdin }) => rest.length === 2 && rest[0] === "\\n" ? { names: () => linesOf(shell, stdin) } : {},
  cut,
  pwd: ({ shell }) => line(shell.cwd),
  dirname: ({ rest: [name] }) => line(name && (0, import_node_path6.dirname)(name)),
  basename: ({ rest: [name, suffix] }) => line(name && (0, import_node_path6.basename)(name, suffix)),
  realpath: absolute,
  readlink: (call) => hasFlag(call, "-f -e -m") ? absolute(call) : void 0,
  which: ({ rest: [name] }) => ({ names: () => name ? [name] : void 0 }),
  mktemp,
  ls: listFolders,
  git: (call) => hasFlag(call, "--show-toplevel") ? line(topOf(call.shell)) : void 0
};
function line(text) {
  return text === void 0 ? {} : { text: `${text}
` };
}
function unescape(text) {
  return text.replace(/\\([ntr0\\])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function cat({ shell, rest, stdin }) {
  const names = rest.length > 0 ? rest : ["-"];
  const streams = names.map((name) => name === "-" ? stdin : streamOf(shell, name));
  for (const { text } of streams) shell.spend("characters", text?.length ?? 0);
  return concatenate(streams);
}
function echo({ command: { args } }) {
  const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const options = (start < 0 ? args : args.slice(0, start)).join("");
  const text = start < 0 ? "" : args.slice(start).join(" ");
  return { text: (options.includes("e") ? unescape(text) : text) + (options.includes("n") ? "" : "\n") };
}
function printf(call) {
  const [format = "", ...values] = call.rest;
  let text = "";
  let used = 0;
  do {
    call.shell.spend("characters", format.length);
    text += unescape(format).replace(/%[-+ #\d.]{0,9}([a-zA-Z%])/g, (_, kind) => {
      const value = kind === "%" ? "%" : values[used++] ?? "";
      return kind === "b" ? unescape(value) : value;
    });
  } while (used > 0 && used < values.length);
  const [name] = valuesOf(call, "-v");
  if (name) call.shell.variables.set(name, [text]);
  return { text: name ? "" : text };
}
function cut(call) {
  const [separator = "	"] = valuesOf(call, "-d");
  const field = Number(valuesOf(call, "-f")[0]);
  const column = Number(valuesOf(call, "-c")[0]?.replace(/-$/, ""));
  if (call.rest.length > 0 || !(field || column)) return {};
  if (separator === ":" && field === 1 && call.stdin.members) return { names: call.stdin.members };
  const pick = (text) => field ? text.split(separator)[field - 1] ?? text : text.slice(column - 1);
  return { names: () => linesOf(call.shell, call.stdin)?.map(pick) };
}
function absolute({ shell, rest: [name] }) {
  return line(name && (0, import_node_path6.resolve)(shell.cwd, name));
}
function mktemp(call) {
  const [template] = call.rest;
  const temporary = !template || hasFlag(call, "-t --tmpdir") ? "/tmp" : ".";
  const folder = valuesOf(call, "-p --tmpdir")[0] ?? temporary;
  const path = (0, import_node_path6.resolve)(call.shell.cwd, folder, template ?? "tmp.XXXXXXXXXX");
  recordWrite(call.shell, { path, action: "write" });
  if (hasFlag(call, "-d --directory")) call.shell.folders.set(path, true);
  return line(path);
}

// tooling/src/shell/effects/copy.ts
var import_node_path7 = require("node:path");
function destinations(call, nameOf = import_node_path7.basename) {
  const folder = call.entry.special === "sync" ? void 0 : valuesOf(call, "-t --target-directory")[0];
  const sources = folder ? call.rest : call.rest.slice(0, -1);
  const destination = folder ?? call.rest.at(-1) ?? "";
  const inside = !hasFlag(call, "-T --no-target-directory") && (folder || sources.length > 1 || destination.endsWith("/") || isFolder(call.shell, destination));
  return sources.map((source) => [source, inside ? joinName(destination, nameOf(source)) : destination]);
}
function copy(call) {
  const nameOf = hasFlag(call, "--parents") ? (source) => source : import_node_path7.basename;
  for (const [source, target] of destinations(call, nameOf)) transfer(call, source, target);
}
function move(call) {
  const { shell } = call;
  for (const [source, target] of destinations(call)) {
    const tree = isFolder(shell, source);
    recordWrite(shell, { path: source, action: "delete", link: true, tree });
    recordWrite(shell, { path: target, action: "write", link: true, tree });
    if (tree) shell.folders.set((0, import_node_path7.resolve)(shell.cwd, target), true);
  }
}
function link(call) {
  const alone = call.rest.length === 1 && !hasFlag(call, "-t --target-directory");
  const replaces = call.rest.length === 2 && hasFlag(call, "-n -h") && !call.rest[1]?.endsWith("/");
  const flags = replaces ? ["-T"] : call.flags;
  for (const [, path] of destinations({ ...call, flags, rest: alone ? [...call.rest, "."] : call.rest })) {
    recordWrite(call.shell, { path, action: "write", link: true });
  }
}
function mkdir(call) {
  const { shell } = call;
  for (const path of call.rest) {
    if (isFolder(shell, path)) continue;
    recordWrite(shell, { path, action: "write" });
    for (let folder = (0, import_node_path7.resolve)(shell.cwd, path); !shell.folders.get(folder); folder = (0, import_node_path7.dirname)(folder)) {
      shell.spend("characters", folder.length);
      shell.folders.set(folder, true);
    }
  }
}
var withoutMachine = (name) => name.replace(/^[^/:]+:/, "");
var isRemote = (name) => withoutMachine(name) !== name;
function sync(call) {
  const { shell, rest, command } = call;
  const nameOf = (source) => command.program === "rsync" && source.endsWith("/") ? "." : (0, import_node_path7.basename)(withoutMachine(source));
  const excluded = valuesOf(call, "--exclude").map((glob) => glob.replace(/^\/|\/$/g, ""));
  const isExcluded = anyGlobMatcher(excluded);
  const deletes = excluded.length === 0 && call.flags.some((flag) => flag.startsWith("--del"));
  for (const [source, target] of destinations(call, nameOf)) {
    if (hasFlag(call, "--remove-source-files")) {
      recordWrite(shell, { path: source, action: "delete", tree: true });
    }
    if (isRemote(rest.at(-1) ?? "")) recordRead(shell, { path: source, tree: isFolder(shell, source) });
    else if (isRemote(source)) recordWrite(shell, { path: target, action: "write" });
    else transfer(call, source, target, isExcluded);
    if (deletes && !isRemote(target)) {
      recordWrite(shell, { path: target, action: "write", tree: true });
      (command.removes ??= []).push(locate(shell.cwd, `${target}/${UNKNOWN_OUTPUT}`));
    }
  }
}
function transfer(call, source, target, skips) {
  const { shell } = call;
  const tree = isRecursive(call) && isFolder(shell, source);
  recordRead(shell, tree ? { path: source, tree } : { path: source });
  if (!tree || !stat(shell, target)) {
    if (tree) shell.folders.set((0, import_node_path7.resolve)(shell.cwd, target), true);
    return recordWrite(shell, { path: target, action: "write", tree });
  }
  recordWrite(shell, { path: target, action: "write" });
  walkFolder(shell, source, (name, entry) => {
    const below = name.slice(joinName(source, "").length);
    if (skips?.(entry.name) || skips?.(below)) return false;
    const path = joinName(target, below);
    const merges = entry.isDirectory() && isFolder(shell, path);
    if (!merges) recordWrite(shell, { path, action: "write", tree: entry.isDirectory() });
    return merges;
  });
}

// tooling/src/shell/effects/downloads.ts
var SENDING = "-d --data --data-binary --data-urlencode --json -F --form -H --header";
var remoteName = (url) => url.split(/[?#]/, 1)[0]?.split("/").at(-1) ?? "";
function curl(call) {
  const { shell } = call;
  const folder = valuesOf(call, "--output-dir")[0] ?? "";
  const remote = hasFlag(call, "-O --remote-name --remote-name-all") ? call.rest.map(remoteName) : [];
  for (const name of [...valuesOf(call, "-o --output"), ...remote]) {
    recordWrite(shell, { path: joinName(folder, name), action: "write" });
  }
  for (const data of valuesOf(call, SENDING)) {
    const [, path] = /^(?:[\w-]*=?@|[\w-]+=<)([^;]+)/.exec(data) ?? [];
    if (path) recordRead(shell, { path });
  }
  for (const url of call.rest) {
    if (url.startsWith("file://")) recordRead(shell, { path: url.slice("file://".length) });
  }
}
function wget(call) {
  if (hasFlag(call, "-O --output-document --spider")) return;
  const folder = valuesOf(call, "-P --directory-prefix")[0] ?? "";
  for (const url of call.rest) {
    recordWrite(call.shell, { path: joinName(folder, remoteName(url) || "index.html"), action: "write" });
  }
}

// tooling/src/shell/effects/editors.ts
function tee(call) {
  recordOperands(call, call.rest, call.stdin.text);
  const { shell, stdin } = call;
  if (!hasFlag(call, "-a --append")) {
    for (const name of call.rest) shell.streams.set(locate(shell.cwd, name), { ...stdin, from: void 0 });
  }
  return stdin;
}
function awk(call) {
  const inPlace = valuesOf(call, "-i --include").includes("inplace");
  const files = fileOperands(call).filter((name) => !/^\w+=/.test(name));
  recordOperands({ ...call, entry: { operands: inPlace ? "edit" : "read" } }, files);
  const [program = ""] = call.rest;
  for (const [, path = ""] of program.matchAll(/\bprintf?\b[^;{}>\n]{0,200}>>? ?"([^"]+)"/g)) {
    recordWrite(call.shell, { path, action: "write" });
  }
  const [, field] = /^\{ ?print \$(\d|NF) ?\}$/.exec(program) ?? [];
  const [separator] = valuesOf(call, "-F");
  if (separator === ":" && field === "1" && call.stdin.members) return { names: call.stdin.members };
  const pick = (line2) => line2.trim().split(separator ?? /\s+/).at(field === "NF" ? -1 : Number(field) - 1) ?? "";
  return field && files.length === 0 ? { names: () => linesOf(call.shell, call.stdin)?.map(pick) } : {};
}
function vim(call) {
  const commands = [...valuesOf(call, "-c"), ...call.rest.filter((word) => word.startsWith("+"))];
  const quits = commands.some((text) => /\bq(a|uit)?!?$/.test(text));
  const saves = commands.some((text) => /(^|[|:+ ])(w|wq|wq?a|x|xa|write|up|update)\b/.test(text));
  const files = call.rest.filter((word) => !commands.includes(word));
  recordOperands(quits && !saves ? { ...call, entry: READER } : call, files);
}
function dd({ shell, rest, stdin }) {
  for (const word of rest) {
    if (word.startsWith("if=")) recordRead(shell, { path: word.slice(3) });
    if (word.startsWith("of=")) {
      recordWrite(shell, { path: word.slice(3), action: "write", content: stdin.text });
    }
  }
}

// tooling/src/shell/effects/find.ts
var import_node_path8 = require("node:path");

// tooling/src/shell/may-match.ts
var NOT_PLAIN = /\[[^\]]{0,99}\]|\\?.\\?(?:[*?]|\{[\d,]*\\?\})|\\[\w<>()+]|(?<!\\)[.^$+()]/;
var CHOICE = /\\?\(([^()]{1,200}?)\\?\)(?!\\?[*?{])/;
function mayMatch(pattern) {
  const alternatives = alternativesOf(pattern).map(plainStretches);
  return (text) => {
    const lines = `
${text}
`;
    return alternatives.some((stretches) => stretches.every((stretch) => lines.includes(stretch)));
  };
}
function alternativesOf(pattern) {
  const split = (text) => text.split(/\\?\|/);
  const [group, choices] = CHOICE.exec(pattern) ?? [];
  if (!group || !choices) return split(pattern);
  return split(choices).flatMap((choice) => split(pattern.replace(group, () => choice)));
}
function plainStretches(alternative) {
  const stretches = alternative.split(NOT_PLAIN).map((stretch) => stretch.replaceAll("\\", ""));
  if (alternative.startsWith("^")) stretches[1] = `
${stretches[1]}`;
  if (/[^\\]\$$/.test(alternative)) stretches[stretches.length - 2] += "\n";
  return stretches;
}

// tooling/src/shell/effects/find-tests.ts
var anyOf = (tests) => combine(tests, true);
var allOf = (tests) => combine(tests, false);
function combine(tests, decisive) {
  return (found) => {
    let result = !decisive;
    for (const test of tests) {
      const answer = test(found);
      if (answer === decisive) return decisive;
      if (answer === void 0) result = void 0;
    }
    return result;
  };
}
function negate(test) {
  return (found) => {
    const answer = test(found);
    return answer === void 0 ? void 0 : !answer;
  };
}
function testFor(word, value) {
  if (/^-i?(name|path|wholename)$/.test(word)) {
    const matches2 = globMatcher(value, word[1] === "i");
    return word === "-name" || word === "-iname" ? ({ name }) => matches2(name) : ({ path }) => matches2(path);
  }
  switch (word) {
    case "-type":
      return ({ type }) => value.includes(type);
    case "-regex": {
      const matches2 = mayMatch(value);
      return ({ path }) => matches2(path);
    }
    case "-prune":
      return (found) => {
        found.pruned = true;
        return true;
      };
    case "-empty":
      return ({ shell, path, type }) => type === "d" ? entriesOf(shell, path).length === 0 : stat(shell, path)?.size === 0;
    case "-mtime":
    case "-mmin":
      return ({ shell, path }) => {
        const age = Date.now() - (stat(shell, path)?.mtimeMs ?? 0);
        return compare2(Math.floor(age / (word === "-mmin" ? 6e4 : 864e5)), value);
      };
    case "-size": {
      const unit = { c: 1, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 }[value.slice(-1)] ?? 512;
      return ({ shell, path }) => compare2(Math.ceil((stat(shell, path)?.size ?? 0) / unit), value);
    }
    default:
      return () => void 0;
  }
}
function compare2(actual, wanted) {
  const amount = Math.abs(parseInt(wanted));
  if (wanted.startsWith("+")) return actual > amount;
  return wanted.startsWith("-") ? actual < amount : actual === amount;
}

// tooling/src/shell/effects/find-expression.ts
var WITH_VALUE = "-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -type -xtype -maxdepth -mindepth -mtime -mmin -atime -amin -ctime -cmin -size -perm -user -group -uid -gid -links -inum -samefile -lname -fstype -printf -fprint -fprint0 -fprintf -fls";
var ALWAYS_TRUE = "-depth -xdev -mount -follow -daystart -regextype -true -ls -quit";
function parseFind(args) {
  const words = args.filter((word) => !includesFlag("-H -L -P -E", word));
  const first = words.findIndex((word) => /^[-(!]/.test(word));
  let at = first < 0 ? words.length : first;
  const search = {
    starts: at > 0 ? words.slice(0, at) : ["."],
    actions: [],
    outputs: [],
    minDepth: 0,
    maxDepth: Infinity,
    narrowed: false
  };
  function parseOr() {
    const tests = [parseAnd()];
    while (words[at] === "-o" || words[at] === "-or") {
      at++;
      tests.push(parseAnd());
    }
    return anyOf(tests);
  }
  function parseAnd() {
    const tests = [];
    while (at < words.length && !includesFlag("-o -or )", words[at])) tests.push(parsePrimary());
    return allOf(tests);
  }
  function parsePrimary() {
    const word = words[at++] ?? "";
    if (word === "!" || word === "-not") return negate(parsePrimary());
    if (word === "(") {
      const inner = parseOr();
      at++;
      return inner;
    }
    if (includesFlag("-exec -execdir -ok -okdir", word)) return parseExec(word);
    if (includesFlag("-delete -print -print0", word)) return act({ name: word, selected: [] }, true);
    const value = includesFlag(WITH_VALUE, word) || word.startsWith("-newer") ? words[at++] ?? "" : "";
    if (word === "-maxdepth") search.maxDepth = Number(value);
    else if (word === "-mindepth") search.minDepth = Number(value);
    else if (word.startsWith("-fprint") || word === "-fls") search.outputs.push(value);
    else if (!includesFlag(`${ALWAYS_TRUE} -a -and`, word)) {
      if (word !== "-type") search.narrowed = true;
      return testFor(word, value);
    }
    return () => true;
  }
  function parseExec(name) {
    const start = at;
    const atEnd = () => words[at] === ";" || words[at] === "+" && words[at - 1] === "{}";
    while (at < words.length && !atEnd()) at++;
    const action = { name, words: words.slice(start, at), batch: words[at] === "+", selected: [] };
    at++;
    return act(action, void 0);
  }
  function act(action, result) {
    search.actions.push(action);
    return (found) => {
      action.selected.push(found);
      return result;
    };
  }
  let run2 = parseOr();
  if (search.actions.length === 0) run2 = allOf([run2, act({ name: "-print", selected: [] }, true)]);
  return { ...search, test: { run: run2, size: words.length } };
}

// tooling/src/shell/effects/find.ts
function find(call, args = call.command.args) {
  const search = parseFind(args);
  for (const path of search.outputs) recordWrite(call.shell, { path, action: "write" });
  let searched = false;
  const selected = (action) => {
    if (!searched) run(call, search);
    searched = true;
    return action.selected;
  };
  const outputs = [];
  for (const action of search.actions) {
    if (action.name === "-delete") remove2(call, selected(action));
    else if (action.words) outputs.push(...execute(call, action, pathsOf(call, search, selected(action))));
    if (action.name === "-delete" || action.words?.[0] === "rm") {
      const below = search.narrowed ? `/${UNKNOWN_OUTPUT}` : "";
      call.command.removes = search.starts.map((start) => locate(call.shell.cwd, start + below));
    }
  }
  const printing = search.actions.filter(({ name }) => name.startsWith("-print"));
  const names = () => [
    ...printing.length > 0 ? pathsOf(call, search, printing.flatMap(selected)) : [],
    ...outputs.flatMap((output) => output.names?.() ?? [])
  ];
  return { names };
}
function pathsOf({ shell }, { starts: [start = "."], narrowed }, selected) {
  if (selected.length > 0) return selected.map(({ path }) => path);
  const isHere = stat(shell, start) && !(0, import_node_path8.relative)(shell.cwd, (0, import_node_path8.resolve)(shell.cwd, start)).startsWith("..");
  return [narrowed && isHere ? UNKNOWN_OUTPUT : `${start}/${UNKNOWN_OUTPUT}`];
}
function run({ shell }, { starts, test, minDepth, maxDepth }) {
  const visit = (found, depth) => {
    shell.spend("characters", test.size);
    if (depth >= minDepth) test.run(found);
    return depth < maxDepth && !found.pruned;
  };
  for (const path of starts) {
    const type = isFolder(shell, path) ? "d" : "f";
    if (!visit({ shell, path, name: (0, import_node_path8.basename)(path), type }, 0) || type !== "d") continue;
    walkFolder(
      shell,
      path,
      (below, entry, depth) => visit({ shell, path: below, name: entry.name, type: typeOf(entry) }, depth)
    );
  }
}
function typeOf(entry) {
  if (entry.isDirectory()) return "d";
  return entry.isSymbolicLink() ? "l" : "f";
}
function remove2({ shell }, selected) {
  for (const { path } of selected) recordWrite(shell, { path, action: "delete", link: true });
}
function execute({ shell }, action, paths) {
  const { name, words = [], batch } = action;
  const inFolder = name.endsWith("dir");
  if (batch && !inFolder) return [invoke(subshell(shell), [...words.slice(0, -1), ...paths], {})];
  return paths.map((path) => {
    const cwd = inFolder ? locate(shell.cwd, (0, import_node_path8.dirname)(path)) : shell.cwd;
    const given = inFolder ? `./${(0, import_node_path8.basename)(path)}` : path;
    const command = words.map((word) => word.replaceAll("{}", () => given));
    return invoke(subshell(shell, cwd), command, {});
  });
}

// tooling/src/shell/effects/fd.ts
function fd(call) {
  const { args } = call.command;
  const at = args.findIndex((word) => includesFlag("-x --exec -X --exec-batch", word));
  if (at < 0) return find(call, [...searchOf(readArgs("fd", args)), "-print"]);
  const words = args.slice(at + 1);
  if (!words.some((word) => word.includes("{}"))) words.push("{}");
  return find(call, [...searchOf(readArgs("fd", args.slice(0, at))), "-exec", ...words, ";"]);
}
function searchOf(args) {
  const [pattern = "", ...starts] = args.rest;
  const hidden = hasFlag(args, "-H --hidden") ? ".git" : ".?*";
  const skipped = [...valuesOf(args, "-E --exclude"), "node_modules", hidden];
  const endings = valuesOf(args, "-e --extension").flatMap((ending) => ["-o", "-name", `*.${ending}`]);
  return [
    ...starts,
    ...["-mindepth", "1", ...valuesOf(args, "-d --max-depth").flatMap((depth) => ["-maxdepth", depth])],
    ...skipped.flatMap((glob) => ["-name", glob, "-prune", "-o"]),
    ...["-iname", hasFlag(args, "-g --glob") ? pattern : asGlob(pattern)],
    ...valuesOf(args, "-t --type").flatMap((type) => ["-type", type.slice(0, 1)]),
    ...endings.length > 0 ? ["(", ...endings.slice(1), ")"] : []
  ];
}
function asGlob(regex) {
  return `*${regex}*`.replace(/\*\^|\$\*$|\\/g, "").replace(/\.[*+]|^\*\.\*$/g, "*");
}

// tooling/src/shell/effects/grep.ts
var import_node_path9 = require("node:path");
var WITHOUT = "-L --files-without-match";
var TYPES = {
  js: "js jsx mjs cjs",
  ts: "ts tsx mts cts",
  markdown: "md",
  python: "py",
  rust: "rs",
  ruby: "rb",
  yaml: "yaml yml"
};
function grep(call) {
  const { shell, stdin, entry } = call;
  const named = fileOperands(call);
  const starts = named.length === 0 && (isRecursive(call) || entry.globs) && !stdin.from ? ["."] : named;
  const narrowed = hasFlag(call, "--include --exclude --exclude-dir");
  recordOperands(narrowed ? { ...call, entry: { ...entry, recursive: void 0 } } : call, starts);
  const thorough = isRecursive(call) || hasFlag(call, "-u --unrestricted --no-ignore --no-ignore-vcs");
  if (thorough && !entry.quiet && entry.operands === "read") {
    call.command.searches = starts.filter((start) => isFolder(shell, start)).map((start) => (0, import_node_path9.resolve)(shell.cwd, start));
  }
  if (!hasFlag(call, "--files") && !entry.quiet) recordIncluded(call, starts);
  if (starts.length === 0) {
    const finds = finder(call);
    const keeps = (line2) => finds(line2) !== hasFlag(call, "-v --invert-match");
    return { names: () => linesOf(shell, stdin)?.filter(keeps) };
  }
  if (!hasFlag(call, `-l --files-with-matches --name-only --files ${WITHOUT}`)) {
    return isRecursive(call) || entry.globs ? { members: () => filesWithMatches(call, starts) } : {};
  }
  return { names: () => filesWithMatches(call, starts) };
}
function recordIncluded(call, starts) {
  for (const glob of valuesOf(call, "--include -g --glob")) {
    const globs = starts.map((start) => `${escapeGlob(start)}/${glob.replace("**/", "")}`);
    for (const path of globs.flatMap((one) => expandGlob(call.shell, one))) recordRead(call.shell, { path });
  }
}
function filesWithMatches(call, starts) {
  const files = filesSearched(call, starts);
  const finds = finder(call);
  if (hasFlag(call, "--files")) return files;
  return files.filter((name) => finds(textOf(call.shell, name) ?? "") !== hasFlag(call, WITHOUT));
}
function filesSearched(call, starts) {
  const { shell, command } = call;
  const globs = valuesOf(call, "-g --glob");
  const included = [
    ...valuesOf(call, "--include"),
    ...valuesOf(call, "-t --type").flatMap(globsOfType),
    ...globs.filter((glob) => !glob.startsWith("!"))
  ];
  const excluded = [
    ...valuesOf(call, "--exclude --exclude-dir"),
    ...valuesOf(call, "-T --type-not").flatMap(globsOfType),
    ...globs.filter((glob) => glob.startsWith("!"))
  ];
  const isIncluded = anyGlobMatcher(included.map(bareGlob));
  const isExcluded = anyGlobMatcher(excluded.map(bareGlob));
  const heedsGit = !command.program.endsWith("grep");
  const skips = (name) => name === ".git" || heedsGit && (isUntracked(name) || name.startsWith(".")) || isExcluded(name);
  const files = command.program === "git" ? trackedFiles(shell, fileOperands(call)) : starts.flatMap((start) => filesBelow(shell, start, skips));
  if (included.length === 0) return files;
  return files.filter((name) => isIncluded(name.replace(/.*\//, "")) || isIncluded(name));
}
function globsOfType(type) {
  return (lookUp(TYPES, type) ?? type).split(" ").map((ending) => `*.${ending}`);
}
var bareGlob = (glob) => glob.replace(/^!?(\*\*\/|\.\/)?|\/\**$/g, "");
function finder(call) {
  const given = valuesOf(call, "-e --regexp");
  const fold = (text) => hasFlag(call, "-i --ignore-case") ? text.toLowerCase() : text;
  const tests = (given.length > 0 ? given : call.rest.slice(0, 1)).map(fold).map((pattern) => {
    call.shell.spend("characters", pattern.length);
    return hasFlag(call, "-F --fixed-strings") ? (text) => text.includes(pattern) : mayMatch(pattern);
  });
  return (text) => tests.some((test) => test(fold(text)));
}

// tooling/src/shell/patch.ts
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;
var ACTIONS = { "Add File": "write", "Update File": "edit", "Delete File": "delete" };
function parsePatch(text) {
  let begun = false;
  const sections = [];
  for (const line2 of eachLine(text)) {
    begun ||= line2.trim() === "*** Begin Patch";
    if (!begun) continue;
    const [, header, name = ""] = HEADER.exec(line2.trim()) ?? [];
    const path = name.trim();
    const section = sections.at(-1);
    if (header && !path) return void 0;
    if (header === "Move to") {
      if (section) section.movedTo = path;
    } else if (header) {
      sections.push({ path, action: ACTIONS[header], added: [], removed: [] });
    } else if (line2.startsWith("+")) section?.added.push(line2.slice(1));
    else if (line2.startsWith("-")) section?.removed.push(line2.slice(1));
  }
  return sections.length > 0 ? sections.flatMap(writesOf) : void 0;
}
function* eachLine(text) {
  for (const [line2] of text.matchAll(/[^\n]+/g)) yield line2.endsWith("\r") ? line2.slice(0, -1) : line2;
}
function writesOf({ path, action, movedTo, added, removed }) {
  const deletion = { path, action: "delete", link: true };
  if (action === "delete") return [deletion];
  if (action === "write") return [{ path, action, content: added.length > 0 ? `${added.join("\n")}
` : "" }];
  const content = added.join("\n");
  if (movedTo) return [deletion, { path: movedTo, action: "write", content }];
  return [{ path, action, content, replaces: removed.join("\n") }];
}

// tooling/src/shell/effects/patches.ts
function applyPatch(call) {
  const text = call.command.args[0] ?? inputText(call, call.stdin);
  for (const write of parsePatch(text) ?? []) recordWrite(call.shell, write);
}
function applyDiff(call) {
  const { shell, rest, command } = call;
  const isGit = command.program === "git";
  const target = isGit ? void 0 : rest[0];
  const files = rest.slice(isGit ? 0 : 1);
  const patches = [...files, ...valuesOf(call, "-i --input")].filter((file) => file !== "-");
  for (const path of patches) recordRead(shell, { path });
  if (hasFlag(call, "-o --output")) return;
  const folder = isGit ? valuesOf(call, "--directory")[0] ?? "" : "";
  const isSelected = selection(call);
  const change = (name, action, content) => {
    if (isSelected(name)) recordWrite(shell, { path: target ?? joinName(folder, name), action, content });
  };
  const sources = patches.length > 0 ? patches.map((name) => streamOf(shell, name)) : [pipedDiff(call)];
  for (const name of sources.flatMap((source) => source.members?.() ?? [])) change(name, "edit");
  const text = sources.map((source) => inputText(call, source)).join("\n");
  const strip = Number(valuesOf(call, "-p --strip")[0] ?? (isGit ? 1 : -1));
  const stripped = (name) => name.split("/").slice(strip).join("/");
  for (const { before, after, added } of sectionsOf(text)) {
    if (after === "/dev/null") change(stripped(before), "delete");
    else if (after || target) change(stripped(after), "edit", added);
  }
  for (const [, side, path = ""] of text.matchAll(/^rename (from|to) (.+)/gm)) {
    change(path, side === "from" ? "delete" : "write");
  }
}
function selection(call) {
  const included = valuesOf(call, "--include");
  const isIncluded = anyGlobMatcher(included);
  const isExcluded = anyGlobMatcher(valuesOf(call, "--exclude"));
  return (name) => !isExcluded(name) && (included.length === 0 || isIncluded(name));
}
function sectionsOf(diff) {
  return diff.split(/^(?=--- .*\r?\n\+\+\+ )/m).map((section) => {
    const [, before = "", after = ""] = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)/.exec(section) ?? [];
    const added = [...section.matchAll(/^\+(?!\+\+ )(.*)/gm)].map((line2) => line2[1]).join("\n");
    return { before, after, added };
  });
}
function pipedDiff({ shell, stdin }) {
  const known = stdin.text ?? stdin.file ?? stdin.members;
  const read = known ? void 0 : shell.found.reads.findLast(({ path }) => /\.(patch|diff)$/.test(path));
  return read ? streamOf(shell, read.path) : stdin;
}
function inputText({ shell }, { text, file }) {
  const input = text ?? (file && textOf(shell, file)) ?? "";
  shell.spend("characters", input.length);
  return input;
}

// tooling/src/shell/effects/tar.ts
var import_node_path10 = require("node:path");
function tar({ shell, command, stdin }) {
  const args = readArgs("tar", withDashes(command.args));
  const inside = subshell(shell, cwdAfter(shell, valuesOf(args, "-C --directory")));
  const [path = "-"] = valuesOf(args, "-f --file");
  if (hasFlag(args, "-c --create -r --append -u --update")) {
    const archive = pack(inside, args);
    recordWrite(shell, { path, action: "write" });
    shell.streams.set(locate(shell.cwd, path), archive);
    return archive;
  }
  if (hasFlag(args, "--delete")) recordWrite(shell, { path, action: "write" });
  else recordRead(shell, { path });
  if (hasFlag(args, "-x --extract --get") && !hasFlag(args, "-O --to-stdout")) {
    unpack(inside, args, path === "-" ? stdin : streamOf(shell, path));
  }
  return {};
}
function withDashes([first = "", ...others]) {
  if (first.startsWith("-")) return [first, ...others];
  return [`-${first.replace("f", "")}`, first.includes("f") ? "-f" : "-v", ...others];
}
function pack(shell, args) {
  const excluded = valuesOf(args, "--exclude").map((glob) => glob.replace(/^\.\//, ""));
  const isExcluded = anyGlobMatcher(excluded);
  const skips = (name) => isUntracked(name) || isExcluded(name);
  for (const path of args.rest) {
    recordRead(shell, { path, tree: isFolder(shell, path) && excluded.length === 0 });
    if (hasFlag(args, "--remove-files")) recordWrite(shell, { path, action: "delete", tree: true });
  }
  return { members: () => args.rest.flatMap((path) => filesBelow(shell, path, skips)) };
}
function unpack(shell, args, archive) {
  const strip = Number(valuesOf(args, "--strip-components")[0] ?? 0);
  const members = args.rest.length > 0 ? args.rest : archive.members?.() ?? [];
  const paths = members.map((member) => {
    const parts = (0, import_node_path10.normalize)(member).split("/").filter(Boolean).slice(strip);
    return stat(shell, parts[0] ?? "") ? parts.join("/") : parts[0] ?? "";
  });
  for (const path of /* @__PURE__ */ new Set([".", ...paths])) recordWrite(shell, { path, action: "write" });
}

// tooling/src/shell/effects/xargs.ts
function xargs(call) {
  const { shell, rest } = call;
  const [file] = valuesOf(call, "-a --arg-file");
  const lines = inputLines(call, file ? streamOf(shell, file) : call.stdin);
  const words = rest.length > 0 ? rest : ["echo"];
  const run2 = (command) => invoke(subshell(shell), command, {});
  const mark = valuesOf(call, "-I -J -i --replace")[0] ?? (hasFlag(call, "-i --replace") ? "{}" : void 0);
  if (mark) {
    for (const line2 of lines) run2(words.map((word) => fill(call, word, mark, line2)));
    return {};
  }
  const whole = hasFlag(call, "-0 --null -d --delimiter");
  const items = whole ? lines : lines.flatMap((line2) => line2.split(/\s+/).filter(Boolean));
  const size = Math.max(1, Number(valuesOf(call, "-n --max-args")[0]) || items.length);
  if (size >= items.length) return run2([...words, ...items]);
  for (let at = 0; at < items.length; at += size) run2([...words, ...items.slice(at, at + size)]);
  return {};
}
function parallel(call) {
  const { shell, rest } = call;
  const split = rest.indexOf(":::");
  const template = (split < 0 ? rest : rest.slice(0, split)).join(" ");
  for (const item of split < 0 ? inputLines(call, call.stdin) : rest.slice(split + 1)) {
    const inner = subshell(shell);
    inner.variables.set("@", [item]);
    const line2 = template.includes("{}") ? template.replaceAll("{}", '"$1"') : `${template} "$1"`;
    walkLine(inner, template ? line2 : item, {});
  }
}
function inputLines({ shell }, input) {
  const lines = linesOf(shell, input);
  return lines?.length ? lines : [UNKNOWN_OUTPUT];
}
function fill({ shell }, word, mark, item) {
  const pieces = word.split(mark);
  shell.spend("characters", pieces.length * item.length);
  return pieces.join(item);
}

// tooling/src/shell/effects/specials.ts
var SPECIALS = {
  applyDiff,
  applyPatch,
  awk,
  copy,
  curl,
  dd,
  fd,
  find,
  gitArchive,
  gitCheckout,
  gitClean,
  gitDiff,
  gitList,
  gitReset,
  gitRestore,
  gitStash,
  gitStatus,
  gitUnstash,
  grep,
  link,
  mkdir,
  move,
  packages,
  parallel,
  sed,
  sync,
  tar,
  tee,
  vim,
  wget,
  xargs
};
function packages(call) {
  if (call.rest.length === 0 || hasFlag(call, "--no-save")) return;
  recordWrite(call.shell, { path: "package.json", action: "edit" });
}

// tooling/src/shell/invoke.ts
function invoke(outer, [name, ...words], stdin) {
  if (!name || name === UNKNOWN_OUTPUT || name === "...") return {};
  const script = name.includes("/") ? streamOf(outer, name).text : void 0;
  if (script) nested(outer, () => invoke(outer, [interpreterOf(script), name, ...words], stdin));
  const program = programName(name);
  const args = readArgs(program, words);
  const shell = args.folders.length > 0 ? subshell(outer, cwdAfter(outer, args.folders)) : outer;
  const { flags, values, operands } = args;
  const command = { program, args: words, flags, values, operands, cwd: shell.cwd };
  if (shell.env) command.env = shell.env;
  shell.spend("words", words.length);
  shell.spend("characters", shell.cwd.length);
  for (const word of [...words, ...Object.values(shell.env ?? {})]) shell.spend("characters", word.length);
  shell.found.commands.push(command);
  const output = nested(shell, () => follow({ ...args, shell, command, stdin }));
  return { ...output, from: sourcesOf(stdin.from, output.from, [program]) };
}
function interpreterOf(script) {
  return /^#!\S{0,99}\/(?:env +)?(\w+)(?![\w/])/.exec(script)?.[1] ?? "sh";
}
function follow(call) {
  const { entry, command } = call;
  const builtin = lookUp(BUILTINS, command.program);
  if (builtin) return builtin(call) ?? { text: "" };
  recordFlagFiles(call);
  if (entry.special && entry.special !== "none") return SPECIALS[entry.special](call) ?? {};
  if (entry.wraps !== void 0) return runWrapped(call);
  if (entry.unknown || entry.language) recordOutputOptions(call);
  if (entry.language || entry.line) return runCode(call);
  recordOperands(call);
  return lookUp(PRINTERS, command.program)?.(call) ?? (entry.filters ? filtered(call) : {});
}
function filtered({ shell, rest: [file], stdin }) {
  const input = file ? streamOf(shell, file) : stdin;
  return { names: () => linesOf(shell, input) };
}

// tooling/src/shell/guess.ts
var BEFORE_PROGRAM = /^(if|then|elif|else|while|until|do|!|\w+=.*)$/;
var HOME_MARK = "\0";
function guess(shell, line2) {
  const unquoted = line2.replace(/["'\\]/g, "");
  const text = unquoted.replace(/(?<=^|[\s=<>])(~|\$HOME|\$\{HOME\})(?!\w)/g, HOME_MARK);
  guessFiles(shell, text);
  const commands = guessCommands(shell, text);
  const inner = subshell(shell);
  for (const words of commands) invoke(inner, words, {});
}
function guessFiles(shell, text) {
  for (const word of new Set(wordsOf(shell, text, /[\s;&|<>(){}`=,]+/))) {
    if (word.startsWith("-") || word.includes(HOME_MARK) || word.length > LONGEST_PATH) continue;
    const path = locate(shell.cwd, word);
    shell.found.reads.push({ path });
    shell.found.writes.push({ path, action: "write" });
  }
}
function guessCommands(shell, text) {
  const commands = [...new Set(text.split(/[;&|\n(){}`]/))].flatMap((stretch) => {
    const words = wordsOf(shell, stretch, /[\s<>]+/);
    const start = words.findIndex((word) => !BEFORE_PROGRAM.test(word));
    return start < 0 ? [] : [words.slice(start)];
  });
  for (const [name = "", ...args] of commands) {
    const program = programName(name);
    const { flags, values, operands } = readArgs(program, args);
    shell.found.commands.push({ program, args, flags, values, operands, cwd: shell.cwd });
  }
  return commands;
}
function wordsOf(shell, text, separator) {
  const words = text.split(separator).filter(Boolean);
  return words.map((word) => word.replace(HOME_MARK, () => homeOf(shell)));
}

// tooling/src/shell/analyse.ts
function analyse(line2, place) {
  const found = { commands: [], reads: [], writes: [] };
  const shell = startShell(place, found);
  withinLimits(shell, () => walkLine(shell, line2, {}));
  if (found.unparsed) withinLimits(shell, () => guess(startShell(place, found), line2));
  return found;
}
function startShell({ cwd, home, askGit }, found) {
  return {
    cwd,
    folderStack: [],
    variables: /* @__PURE__ */ new Map([
      ["HOME", [home]],
      ["TMPDIR", ["/tmp"]]
    ]),
    found,
    spend: budget(),
    askGit,
    functions: /* @__PURE__ */ new Map(),
    folders: /* @__PURE__ */ new Map(),
    streams: /* @__PURE__ */ new Map()
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  analyse
});
