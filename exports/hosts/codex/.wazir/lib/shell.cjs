"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
// tooling/src/generated/programs.ts
var PROGRAM_LINES = `	1:rm	{"operands":"delete","recursive":"-r","link":true,"globs":"git","lists":"--pathspec-from-file","when":{"--cached -n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	1:mv	{"special":"move","when":{"-n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	1:restore	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"-s --source","special":"gitRestore","when":{"-S --staged":{"operands":"none"},"-W --worktree":{"operands":"write"}}}
	1:checkout	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"-b -B --orphan","special":"gitCheckout"}
	1:checkout-index	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"--prefix","when":{"--prefix --temp":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	1:read-tree	{"values":"--prefix","when":{"-u":{"writes":"--prefix"}}}
	1:reset	{"when":{"--hard":{"special":"gitReset"}}}
	1:clean	{"values":"-e --exclude","operands":"delete","special":"gitClean","when":{"-n --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	1:apply	{"values":"-p -C --directory --exclude --include","special":"applyDiff","when":{"--check --stat --numstat --summary --cached":{"operands":"none","first":"none","last":"none","changes":"","special":"none"},"--apply":{"special":"applyDiff"}}}
	1:am	{"values":"-p -C","special":"applyDiff"}
	2:push	3:*	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"-m --message","special":"gitStash"}
	2:save	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"-m --message","special":"gitStash","subcommands":3}
	2:pop	2:apply	{"special":"gitUnstash"}
	2:list	2:show	2:drop	2:clear	2:branch	2:create	2:store	1:*	{}
	1:stash	{"operands":"write","recursive":true,"link":true,"globs":"git","lists":"--pathspec-from-file","values":"-m --message","special":"gitStash","subcommands":2}
	1:clone	{"values":"-b --branch -o --origin -c --config --depth --filter -j --reference","last":"write","changes":"."}
	1:init	{"values":"-b --initial-branch","operands":"write","here":true}
	4:add	{"values":"-b -B --reason","first":"write"}
	4:remove	{"first":"delete"}
	4:move	{"special":"move"}
	1:worktree	{"subcommands":4}
	5:add	{"values":"-b --name","last":"write"}
	5:foreach	{"ordered":true,"line":"joined"}
	1:submodule	{"subcommands":5}
	6:run	0:cross-env	0:builtin	0:nohup	0:corepack	0:setsid	0:unbuffer	0:chronic	0:busybox	0:shx	{"wraps":0}
	1:bisect	{"subcommands":6}
	1:archive	{"values":"--format --prefix --remote","writes":"-o --output","special":"gitArchive"}
	7:create	31:new	{"first":"write"}
	1:bundle	{"subcommands":7}
	1:format-patch	{"writes":"-o --output-directory"}
	1:merge-file	{"values":"-L","first":"edit","operands":"read","when":{"-p --stdout":{"first":"read"}}}
	1:config	{"values":"-f --file --type --default"}
	1:show	1:cat-file	{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff"}
	1:diff	{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff","when":{"--no-index":{"operands":"read","special":"none"}}}
	1:log	{"values":"-n -S -G -L --author --grep --since --until","writes":"--output","when":{"-p --patch":{"values":"-n -S -G -L --author --grep --since --until --diff-filter","writes":"--output","special":"gitDiff"}}}
	1:status	{"when":{"-s --short --porcelain":{"special":"gitStatus"}}}
	1:blame	{"values":"-L","operands":"read"}
	1:grep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"git","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}}
	1:ls-tree	{"when":{"--name-only":{"special":"gitTree"}}}
	1:ls-files	{"values":"-x --exclude","special":"gitList"}
	1:commit	{"values":"-m --message -C -c --reuse-message --author --date --fixup --squash --trailer --cleanup","attached":"-S -u","reads":"-F --file -t --template"}
	1:merge	1:pull	1:revert	1:cherry-pick	{"values":"-m --message -s --strategy -X --strategy-option","reads":"-F --file"}
	1:rebase	{"values":"--onto -s --strategy -X --strategy-option -x --exec"}
	1:tag	{"values":"-m --message -u","reads":"-F --file"}
	1:push	{"values":"-o --push-option --repo --receive-pack"}
	1:fetch	{"values":"--depth -j"}
	1:branch	{"values":"-u --set-upstream-to --sort --format"}
	1:switch	{"values":"-c -C --create --force-create --orphan"}
	0:git	{"ordered":true,"values":"-c --git-dir --work-tree --namespace --config-env","chdir":"-C","subcommands":1}
	0:rm	{"operands":"delete","link":true,"recursive":"-r -R --recursive"}
	0:rmdir	0:unlink	{"operands":"delete","link":true}
	0:rimraf	{"operands":"delete","link":true,"recursive":true,"globs":"shell"}
	0:trash	0:trash-put	{"operands":"delete","link":true,"recursive":true}
	0:shred	{"values":"-n -s --iterations --size","operands":"write"}
	0:cp	{"values":"-t --target-directory -S --suffix","recursive":"-r -R -a --recursive --archive","special":"copy"}
	0:ditto	{"recursive":true,"special":"copy"}
	0:install	{"values":"-t --target-directory -S --suffix -m --mode -o --owner -g --group","special":"copy","when":{"-d --directory":{"special":"mkdir"}}}
	0:mv	{"values":"-t --target-directory -S --suffix","special":"move"}
	0:rename	{"lead":"-e","values":"-e","operands":"delete","link":true,"when":{"-n --nono --no-act":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:ln	{"values":"-t --target-directory -S --suffix","special":"link"}
	0:link	{"last":"write"}
	0:mkdir	{"values":"-m --mode","special":"mkdir"}
	0:mkdirp	{"special":"mkdir"}
	0:mkfifo	{"values":"-m --mode","operands":"write"}
	0:mktemp	{"values":"-p --suffix"}
	0:touch	{"values":"-d --date -t -r --reference","operands":"edit"}
	0:truncate	{"values":"-s --size -r --reference","operands":"write"}
	0:fallocate	{"values":"-l --length -o --offset","operands":"write"}
	0:dd	{"special":"dd"}
	0:tee	{"operands":"write","special":"tee","when":{"-a --append":{"operands":"edit"}}}
	0:sponge	{"operands":"write","special":"tee"}
	0:split	{"values":"-l -b -n -a -C --lines --bytes --number","first":"read","last":"write"}
	0:csplit	{"values":"-n -b","writes":"-f --prefix","first":"read"}
	0:chmod	{"lead":"--reference -r -w -x","operands":"chmod","recursive":"-R --recursive"}
	0:chown	0:chgrp	0:chflags	{"lead":"--reference","operands":"chmod","recursive":"-R --recursive"}
	0:chattr	{"lead":"-i -a","operands":"chmod","recursive":"-R --recursive"}
	0:setfacl	{"values":"-m -x --modify --remove","operands":"chmod","recursive":"-R --recursive"}
	0:find	{"wholeFlags":true,"special":"find"}
	0:fd	0:fdfind	{"values":"-e --extension -t --type -E --exclude -d --max-depth","special":"fd"}
	0:ls	{"values":"-I --ignore -w"}
	0:md5	0:md5sum	0:shasum	0:sha1sum	0:sha256sum	0:sha512sum	0:b2sum	0:cksum	{"operands":"read","quiet":true,"values":"-a --algorithm"}
	0:echo	0:tr	{"ordered":true}
	0:printf	{"ordered":true,"values":"-v"}
	0:read	{"values":"-d -n -N -p -t -u"}
	0:mapfile	0:readarray	{"values":"-d -n -s"}
	0:cat	0:more	0:most	0:batcat	0:view	0:rev	0:comm	0:pr	0:zcat	0:bzcat	0:xzcat	{"operands":"read"}
	0:tac	{"operands":"read","filters":true}
	0:nl	{"values":"-b -n -s -v -w","operands":"read"}
	0:head	0:tail	{"values":"-n -c --lines --bytes -s --pid","operands":"read","filters":true}
	0:less	{"values":"-p -x","writes":"-o -O","operands":"read"}
	0:bat	{"values":"-l --language -r --line-range --style --theme","operands":"read"}
	0:wc	{"operands":"read","quiet":true}
	0:strings	{"values":"-n -t -e","operands":"read"}
	0:od	{"values":"-A -j -N -t","operands":"read"}
	0:hexdump	{"values":"-e -n -s","operands":"read"}
	0:xxd	{"wholeFlags":true,"values":"-c -g -l -s","first":"read","last":"write"}
	0:base64	0:base32	{"values":"-w --wrap -b","reads":"--input","writes":"-o --output","operands":"read"}
	0:cut	{"values":"-b -c -d -f --delimiter --fields","operands":"read"}
	0:paste	{"values":"-d","operands":"read"}
	0:join	{"values":"-t -1 -2 -j -o -a -v -e","operands":"read"}
	0:column	{"values":"-s -c -o","operands":"read"}
	0:fold	0:fmt	{"values":"-w","operands":"read"}
	0:expand	0:unexpand	{"values":"-t","operands":"read"}
	0:sort	{"values":"-k -t -S -T --key","writes":"-o --output","operands":"read","filters":true}
	0:shuf	{"values":"-n -i","writes":"-o --output","operands":"read","filters":true}
	0:uniq	{"values":"-f -s -w","first":"read","last":"write","filters":true}
	0:iconv	{"values":"-f -t --from-code --to-code","writes":"-o --output","operands":"read"}
	0:diff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read","recursive":"-r --recursive","when":{"-q --brief":{"operands":"read","quiet":true}}}
	0:sdiff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read","writes":"-o --output"}
	0:diff3	0:colordiff	{"values":"-U -C -x --exclude -I -L --label -W","operands":"read"}
	0:cmp	{"operands":"read","quiet":true,"when":{"-l -b":{"quiet":null}}}
	0:grep	0:egrep	0:fgrep	0:zgrep	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -d -D --include --exclude --exclude-dir","recursive":"-r -R --recursive --dereference-recursive","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match -L":{"operands":"read","quiet":true}}}
	0:rg	0:ag	0:ack	{"reads":"-f --file","lead":"-e --regexp -f --file","operands":"read","special":"grep","values":"-A -B -C -m -e --regexp --after-context --before-context --context --max-count -g --glob --iglob -t --type -T --type-not -r --replace -j -M -d --max-depth --sort","globs":"shell","when":{"-q --quiet --silent -c --count -l --files-with-matches --files-without-match":{"operands":"read","quiet":true},"--files":{"lead":"--files","operands":"none"}}}
	0:jq	{"values":"--indent -L","pairs":"--arg --argjson --slurpfile --rawfile","reads":"-f --from-file --slurpfile --rawfile","lead":"-f --from-file","operands":"read"}
	8:e	8:eval	8:eval-all	{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}}}
	0:yq	{"values":"-o -p -I --indent --output-format","lead":"","operands":"read","when":{"-i --inplace --in-place":{"operands":"edit"}},"subcommands":8}
	0:sed	{"values":"-e --expression -l","attached":"-i","reads":"-f --file","lead":"-e --expression -f --file","operands":"read","special":"sed","when":{"-i --in-place":{"operands":"edit"}}}
	0:awk	0:mawk	0:nawk	{"values":"-F -v -i --include -e","reads":"-f --file","lead":"-f --file -e","special":"awk"}
	0:sd	{"values":"-f -n","lead":"","first":"none","operands":"edit","when":{"-p --preview":{"operands":"read"}}}
	0:patch	{"values":"-p --strip -i --input -F -z -B","writes":"-o --output -r --reject-file","chdir":"-d --directory","special":"applyDiff","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:apply_patch	0:applypatch	{"special":"applyPatch"}
	0:dos2unix	0:unix2dos	{"operands":"edit","when":{"-n --newfile":{"operands":"read","last":"write"},"-i --info":{"operands":"read"}}}
	0:vi	0:vim	0:nvim	0:ex	{"values":"-c --cmd -S -u -i -T","operands":"edit","special":"vim","when":{"-R -M":{"operands":"read"}}}
	0:ed	{"values":"-p","operands":"edit","special":"ed"}
	0:nano	0:pico	0:micro	0:sudoedit	12:fmt	{"operands":"edit"}
	0:emacs	{"wholeFlags":true,"values":"--eval -f --funcall","reads":"-l --load","operands":"edit"}
	0:pandoc	{"values":"-f -t --from --to -V -M --template","writes":"-o --output","operands":"read"}
	0:sh	0:bash	0:zsh	0:dash	0:ksh	0:ash	0:fish	{"ordered":true,"values":"-o -O --rcfile --init-file","language":"shell","when":{"-c":{"line":"first"},"-n":{"language":null,"line":null}}}
	0:su	{"values":"-s --shell -g","inline":"-c --command","lead":"","language":"shell"}
	0:script	{"inline":"-c --command","language":"shell","first":"write"}
	0:watch	{"ordered":true,"values":"-n --interval","line":"joined"}
	0:env	{"wraps":0,"values":"-u --unset","inline":"-S --split-string","chdir":"-C --chdir"}
	0:sudo	0:doas	{"wraps":0,"values":"-u --user -g --group -h --host -p --prompt -C -T -U -r -t","chdir":"-D --chdir","when":{"-s --shell -i --login":{"language":"shell"},"-e --edit":{"wraps":null,"operands":"edit"}}}
	0:command	{"wraps":0,"when":{"-v -V":{"wraps":null}}}
	0:exec	{"wraps":0,"values":"-a"}
	0:time	{"wraps":0,"values":"-f --format","writes":"-o --output"}
	0:timeout	{"wraps":1,"values":"-k --kill-after -s --signal"}
	0:nice	{"wraps":0,"values":"-n --adjustment"}
	0:ionice	{"wraps":0,"values":"-c -n"}
	0:taskset	10:exec	11:exec	{"wraps":1}
	0:flock	{"wraps":1,"values":"-w --timeout -E","inline":"-c --command"}
	0:stdbuf	{"wraps":0,"values":"-i -o -e"}
	0:strace	{"wraps":0,"values":"-e -p -s","writes":"-o"}
	0:dotenv	{"wraps":0,"values":"-e -f -v"}
	9:new	9:new-session	9:new-window	9:split-window	9:send-keys	9:send	{"ordered":true,"values":"-s -t -n -c -x -y -e","line":"first"}
	0:tmux	{"values":"-L -S -f","subcommands":9}
	0:caffeinate	{"wraps":0,"values":"-t -w"}
	0:xvfb-run	{"wraps":0,"values":"-s -n -e -f"}
	0:direnv	{"subcommands":10}
	0:mise	{"subcommands":11}
	0:xargs	{"ordered":true,"values":"-I -J -n --max-args -L -P --max-procs -d --delimiter -s -E","attached":"-i -l -e","reads":"-a --arg-file","special":"xargs"}
	0:parallel	{"ordered":true,"values":"-j --jobs -n","special":"parallel"}
	0:python	0:pypy	{"ordered":true,"language":"other","inline":"-c","values":"-W -X","when":{"-m":{"wraps":0}}}
	0:node	0:nodejs	0:tsx	0:ts-node	{"ordered":true,"language":"other","inline":"-e --eval -p --print","values":"-r --require --import --loader --input-type --conditions","when":{"-c --check":{"language":null,"operands":"read"}}}
	12:eval	{"language":"other","line":"joined"}
	12:run	{"ordered":true,"language":"other"}
	0:deno	{"subcommands":12}
	0:perl	{"ordered":true,"language":"other","inline":"-e -E","values":"-I","attached":"-i -M -m -F -C -x","when":{"-n -p":{"operands":"read"},"-i":{"operands":"edit"}}}
	0:ruby	{"ordered":true,"language":"other","inline":"-e","values":"-I -r","attached":"-i -F","chdir":"-C","when":{"-n -p":{"operands":"read"},"-i":{"operands":"edit"}}}
	0:php	{"ordered":true,"language":"other","inline":"-r","values":"-d -c -S -t"}
	13:install	13:i	13:add	13:uninstall	13:remove	13:rm	13:update	13:upgrade	13:version	{"changes":"package-lock.json","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	14:set	14:delete	17:set	17:delete	19:set	19:delete	21:set	21:delete	{"changes":"package.json"}
	13:pkg	{"subcommands":14}
	13:pack	16:pack	18:pack	20:pack	{"writes":"--pack-destination"}
	15:prettier	15:eslint	15:biome	15:rimraf	15:tsc	15:wazir	16:prettier	16:eslint	16:biome	16:rimraf	16:tsc	16:wazir	18:prettier	18:eslint	18:biome	18:rimraf	18:tsc	18:wazir	20:prettier	20:eslint	20:biome	20:rimraf	20:tsc	20:wazir	{"wraps":-1}
	13:run	16:run	18:run	20:run	{"subcommands":15}
	13:exec	13:x	13:dlx	16:exec	16:x	16:dlx	18:exec	18:x	18:dlx	20:exec	20:x	20:dlx	0:npx	0:pnpx	0:bunx	0:uvx	22:run	{"wraps":0,"values":"-p --package --from --with --python","inline":"-c --call"}
	0:npm	{"values":"-w --workspace --registry --tag --access --otp --loglevel --cache --userconfig --omit","chdir":"--prefix -C","subcommands":13}
	16:install	16:i	16:add	16:uninstall	16:remove	16:rm	16:update	16:upgrade	16:version	{"changes":"pnpm-lock.yaml","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	16:pkg	{"subcommands":17}
	0:pnpm	{"values":"-F --filter --registry --tag --access --reporter","chdir":"-C --dir","subcommands":16}
	18:install	18:i	18:add	18:uninstall	18:remove	18:rm	18:update	18:upgrade	18:version	{"changes":"yarn.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	18:pkg	{"subcommands":19}
	0:yarn	{"values":"--registry --tag --access","chdir":"--cwd","subcommands":18}
	20:install	20:i	20:add	20:uninstall	20:remove	20:rm	20:update	20:upgrade	20:version	{"changes":"bun.lock","special":"packages","when":{"-g --global --dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	20:pkg	{"subcommands":21}
	0:bun	{"values":"--filter","chdir":"--cwd","inline":"-e --eval","subcommands":20,"when":{"-e --eval":{"language":"other"}}}
	0:pipx	{"subcommands":22}
	23:add	23:remove	23:require	{"changes":"pyproject.toml uv.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	23:update	23:lock	{"changes":"uv.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	23:run	24:run	25:run	26:run	27:run	29:exec	{"wraps":0,"values":"--with --python -p --group --extra -n --name --project"}
	0:uv	{"chdir":"--directory","subcommands":23}
	24:add	24:remove	24:require	{"changes":"pyproject.toml poetry.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	24:update	24:lock	{"changes":"poetry.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:poetry	{"chdir":"-C --directory","subcommands":24}
	25:add	25:remove	25:require	{"changes":"pyproject.toml pdm.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	25:update	25:lock	{"changes":"pdm.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:pdm	{"subcommands":25}
	0:pipenv	{"subcommands":26}
	0:conda	{"subcommands":27}
	28:install	{"reads":"-r --requirement -c --constraint","writes":"-t --target --prefix"}
	28:download	{"reads":"-r --requirement","writes":"-d --dest"}
	0:pip	{"values":"-i --index-url --extra-index-url -e --editable --python","subcommands":28}
	0:zipfile	{"pairs":"-e --extract","writes":"-e --extract -c --create"}
	0:venv	{"values":"--prompt","operands":"write"}
	0:virtualenv	{"values":"-p --python","operands":"write"}
	0:json.tool	{"values":"--indent","first":"read","last":"write"}
	29:add	29:remove	29:require	{"changes":"Gemfile Gemfile.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	29:update	29:lock	{"changes":"Gemfile.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:bundle	{"subcommands":29}
	30:add	30:remove	30:require	{"changes":"composer.json composer.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	30:update	30:lock	{"changes":"composer.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:composer	{"chdir":"-d --working-dir","subcommands":30}
	31:add	31:remove	31:require	{"changes":"Cargo.toml Cargo.lock","when":{"--dry-run":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	31:update	31:lock	{"changes":"Cargo.lock","when":{"--dry-run --check":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:cargo	{"values":"-p --package --manifest-path -F --features --target --registry --config -Z","chdir":"-C","subcommands":31}
	32:build	{"values":"-tags -ldflags","writes":"-o"}
	32:test	{"values":"-run -tags","writes":"-o -coverprofile"}
	32:get	33:tidy	33:edit	{"changes":"go.mod go.sum"}
	32:mod	{"subcommands":33}
	0:go	{"wholeFlags":true,"chdir":"-C","subcommands":32}
	0:make	{"values":"-I -o -W","reads":"-f --file","chdir":"-C --directory"}
	0:cmake	{"wholeFlags":true,"values":"-S -G -D","writes":"-B"}
	0:cc	0:g++	0:clang	0:clang++	0:rustc	{"values":"-I -L -l -D -x -include","wholeFlags":true,"writes":"-o","operands":"read"}
	0:javac	{"wholeFlags":true,"values":"-cp -classpath","writes":"-d","operands":"read"}
	0:tsc	{"wholeFlags":true,"values":"-p --project","writes":"--outDir --outFile --declarationDir"}
	0:esbuild	{"writes":"--outfile --outdir","operands":"read"}
	0:vite	{"values":"-c --config --mode","writes":"--outDir"}
	0:babel	{"writes":"-o --out-file -d --out-dir","operands":"read"}
	0:rollup	{"values":"-f --format","writes":"-o --file -d --dir"}
	0:sass	{"values":"-I -s --style","first":"read","last":"write"}
	0:prettier	{"values":"--config --ignore-path --parser --plugin --log-level --stdin-filepath --tab-width --print-width","operands":"read","globs":"shell","when":{"-w --write":{"operands":"edit"}},"formats":"js jsx mjs cjs ts tsx mts cts json jsonc md mdx yaml yml css scss less html vue graphql","ignoreFile":".prettierignore"}
	0:eslint	{"values":"-c --config --ext -f --format --rule --ignore-pattern","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}},"writes":"-o"}
	0:oxlint	{"values":"-c --config","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
	0:stylelint	0:markdownlint-cli2	{"values":"--config","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
	0:standard	{"values":null,"operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
	0:markdownlint	{"values":"-c --config -i --ignore","operands":"read","globs":"shell","when":{"-f --fix":{"operands":"edit"}},"formats":"md","ignoreFile":".markdownlintignore"}
	34:format	34:check	34:lint	{"values":null,"operands":"read","globs":"shell","when":{"--write --fix --apply --apply-unsafe":{"operands":"edit"}}}
	0:biome	{"subcommands":34}
	35:fmt	0:stylua	37:fmt	37:format	38:fix	{"values":null,"operands":"edit","when":{"--check":{"operands":"read"}}}
	0:dprint	{"subcommands":35}
	0:doctoc	{"values":null,"operands":"edit","when":{"--stdout --dryrun":{"operands":"read"}}}
	0:mdformat	{"values":"--wrap","operands":"edit","when":{"--check":{"operands":"read"}},"formats":"md"}
	0:codespell	{"values":"-S --skip -L","operands":"read","globs":"shell","when":{"-w --write-changes":{"operands":"edit"}}}
	0:typos	{"values":null,"operands":"read","globs":"shell","when":{"-w --write-changes":{"operands":"edit"}}}
	0:black	{"values":"-l --line-length --config --exclude -t","operands":"edit","when":{"--check --diff":{"operands":"read"}}}
	0:isort	{"values":"--profile -s --skip","operands":"edit","when":{"-c --check --check-only --diff":{"operands":"read"}}}
	36:format	{"values":"--config --select --ignore --exclude --line-length","operands":"edit","when":{"--check --diff":{"operands":"read"}}}
	36:check	{"values":"--config --select --ignore --exclude --line-length","operands":"read","globs":"shell","when":{"--fix":{"operands":"edit"}}}
	0:ruff	{"subcommands":36}
	0:autopep8	0:autoflake	{"values":null,"operands":"read","globs":"shell","when":{"-i --in-place":{"operands":"edit"}}}
	0:yapf	{"values":"--style","operands":"read","globs":"shell","when":{"-i --in-place":{"operands":"edit"}}}
	0:gofmt	0:gofumpt	0:goimports	{"values":"-r -local","operands":"read","globs":"shell","when":{"-w":{"operands":"edit"}},"formats":"go"}
	0:rustfmt	{"values":"--edition --config","operands":"edit","when":{"--check":{"operands":"read"}}}
	0:clang-format	{"values":null,"operands":"read","globs":"shell","when":{"-i":{"operands":"edit"}},"wholeFlags":true}
	0:shfmt	{"values":"-i -ln","operands":"read","globs":"shell","when":{"-w --write":{"operands":"edit"}},"wholeFlags":true}
	0:rubocop	{"values":"-c --config --only","operands":"read","globs":"shell","when":{"-a -A --autocorrect --autocorrect-all":{"operands":"edit"}}}
	0:swiftformat	{"values":null,"operands":"edit","when":{"--lint --dryrun":{"operands":"read"}}}
	0:ktlint	{"values":null,"operands":"read","globs":"shell","when":{"-F --format":{"operands":"edit"}}}
	0:taplo	{"subcommands":37}
	0:sqlfluff	{"values":"-d --dialect","subcommands":38}
	0:tar	{"values":"-f --file -C --directory --exclude --strip-components --transform -I","reads":"-T --files-from -X --exclude-from","special":"tar"}
	0:zip	{"values":"-x -i -P -b","first":"write","operands":"read","special":"zip","when":{"-m --move":{"operands":"delete","recursive":"-r"},"-d --delete":{"operands":"none","special":"none"}}}
	0:unzip	{"values":"-x -P -d","first":"read","special":"unzip","when":{"-l -p -t -v -c -Z":{"special":"none"}}}
	39:a	{"first":"write","operands":"read"}
	39:x	39:e	{"writes":"-o","first":"read","changes":".","when":{"-o":{"changes":""}}}
	0:7z	0:7za	{"values":"-p -t -x -m","subcommands":39}
	0:gzip	0:gunzip	0:bzip2	0:bunzip2	0:xz	0:unxz	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"}}}
	0:zstd	{"values":"-S --suffix -T","operands":"edit","recursive":"-r --recursive","when":{"-c --stdout --to-stdout -t --test -l --list":{"operands":"read"},"-o":{"operands":"read"}},"writes":"-o"}
	0:curl	{"values":"-o --output --output-dir -d --data --data-binary --data-raw --data-urlencode --json -F --form -H --header -X --request -u --user -A --user-agent -e -b --cookie -m --max-time -w --write-out -x --proxy -r -C --retry --connect-timeout --proto --cacert --cert --key","reads":"-T --upload-file -K --config","writes":"-D --dump-header -c --cookie-jar --trace --stderr","special":"curl"}
	0:wget	{"values":"-P --directory-prefix -t --tries -T --timeout -U --user-agent --header --post-data -e","reads":"-i --input-file --post-file --body-file","writes":"-O --output-document -o --output-file -a --append-output","special":"wget"}
	0:aria2c	{"writes":"-o --out","chdir":"-d --dir"}
	0:rsync	{"values":"-e --rsh --exclude --include -f --filter --exclude-from --files-from --chmod --port","writes":"--log-file","recursive":"-r --recursive -a --archive","special":"sync","when":{"-n --dry-run --list-only":{"operands":"none","first":"none","last":"none","changes":"","special":"none"}}}
	0:scp	{"values":"-i -P -o -F -J -l -c","recursive":"-r","special":"sync"}
	0:ssh	{"ordered":true,"values":"-i -p -o -F -J -l -L -R -D -c"}
	40:cp	41:cp	44:sync	{"special":"sync","recursive":true}
	40:save	40:export	{"writes":"-o --output"}
	0:docker	0:podman	0:docker-compose	{"values":"-H --host --context --config --log-level -f --file -p --project-name --profile --env-file","subcommands":40}
	0:kubectl	{"values":"-n --namespace --context --kubeconfig --cluster -o --output -l --selector -c --container","reads":"-f --filename","subcommands":41}
	0:helm	{"values":"-n --namespace --kube-context --kubeconfig --set --version","reads":"-f --values"}
	42:plan	{"writes":"-out"}
	42:fmt	{"operands":"edit","when":{"-check":{"operands":"read"}}}
	0:terraform	0:tofu	{"wholeFlags":true,"values":"-var -var-file -target","chdir":"-chdir","subcommands":42}
	44:cp	{"special":"sync"}
	43:s3	{"subcommands":44}
	0:aws	{"values":"--profile --region --output --endpoint-url --query","subcommands":43}
	0:gcloud	{"values":"--project --account --configuration --format --region --zone"}
	0:az	{"values":"--subscription -g --resource-group -n --name -o --output"}
	0:gh	{"values":"-R --repo -t --title -b --body -H --head -B --base -q --jq -X","reads":"--body-file"}
	0:systemctl	{"values":"-H --host -t --type"}
	0:wazir	{"values":"--host --format --run --shell --write --read --prompt","chdir":"-C"}
	0:psql	{"values":"-c --command -d --dbname -h --host -p --port -U","reads":"-f --file","writes":"-o --output"}
	0:pg_dump	{"values":"-d --dbname -h --host -p --port -U -F -t","writes":"-f --file"}
	0:mysql	{"values":"-e --execute -h --host -u --user -P -D","attached":"-p"}
	0:sqlite3	{"wholeFlags":true,"values":"-cmd -separator","reads":"-init","special":"sqlite"}
	0:openssl	{"wholeFlags":true,"reads":"-in","writes":"-out -keyout","when":{"-pubout -noout":{"quiet":true},"-text":{"quiet":null}}}
	0:gpg	{"values":"-r --recipient -u","writes":"-o --output"}
	0:ssh-keygen	{"values":"-t -b -C -N -P -f","writes":"-f","when":{"-l -y -F -e":{"writes":null}}}
	0:convert	0:magick	{"wholeFlags":true,"first":"read","last":"write"}
	0:dot	{"values":"-T","writes":"-o","operands":"read"}
`;
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
// tooling/src/util/memo.ts
function memo(compute) {
	const values = new Map();
	return (key) => {
		if (!values.has(key)) values.set(key, compute(key));
		return values.get(key);
	};
}
// tooling/src/shell/lookup.ts
var PROGRAMS = 0;
function findProgram(name) {
	return entryOf(`${PROGRAMS}:${name}`) ?? entryOf(`${PROGRAMS}:${commonName(name)}`) ?? { unknown: true };
}
function findSubcommand({ subcommands }, name) {
	if (subcommands === void 0) return void 0;
	return entryOf(`${subcommands}:${name}`) ?? entryOf(`${subcommands}:*`);
}
function commonName(name) {
	return name.replace(/^g(?=\w\w)|(?<=[a-z])[\d.]{1,9}$/, "");
}
var entryOf = memo((key) => {
	const at = key.includes("	") ? -1 : PROGRAM_LINES.indexOf(`\t${key}\t`);
	if (at < 0) return void 0;
	const json = PROGRAM_LINES.slice(PROGRAM_LINES.indexOf("	{", at), PROGRAM_LINES.indexOf("\n", at));
	const entry = JSON.parse(json);
	if (json.includes(":null")) restoreUndefined(entry);
	return entry;
});
function restoreUndefined(value) {
	if (!isObject(value)) return;
	for (const key of Object.keys(value)) {
		value[key] ??= void 0;
		restoreUndefined(value[key]);
	}
}
// tooling/src/shell/programs/program.ts
var READER = { operands: "read" };
({ ...READER });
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
function valuesOf$2(args, flags) {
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
		} else if (takesOptions && word.length > 1 && word.startsWith("-")) at += readFlags(args, word, words.slice(at + 1, at + 3), reading);
		else {
			args.operands.push(word);
			const subcommand = args.rest.length === 0 && findSubcommand(args.entry, word);
			if (subcommand) args.entry = inherit(args.entry, subcommand);
			else args.rest.push(word);
			if (endsOptions(args)) takesOptions = false;
		}
	}
	args.flags = [...new Set(args.flags)];
	for (const [flags, changes] of Object.entries(args.entry.when ?? {})) if (hasFlag(args, flags)) args.entry = {
		...args.entry,
		...changes
	};
	return args;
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
		let count = takesValue(entry, flag) || greedy && next[0]?.startsWith("-") === false ? 1 : 0;
		if (includesFlag(entry.pairs, flag)) count = 2;
		add(flag, next[count - 1]);
		return count;
	};
	if (word[1] === "-" || entry.wholeFlags || patterns && /^-[*?[{]/.test(word) || /^-\d\d+$/.test(word)) {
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
function takesValue({ values, reads, writes, lists, chdir, inline }, flag) {
	return [
		values,
		reads,
		writes,
		lists,
		chdir,
		inline
	].some((flags) => includesFlag(flags, flag));
}
// tooling/src/util/errors.ts
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
// tooling/src/shell/limits.ts
var LIMITS = {
	"levels of nesting": 100,
	"commands and blocks": 2e4,
	"substitutions and here-documents times characters": 2e8,
	words: 2e5,
	paths: 5e4,
	characters: 16e6,
	"folder entries": 2e5,
	"bytes of files": 64e6
};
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
var TOKEN$2 = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\][]){0,99}\]|./gs;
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
var isGlob = (glob) => glob.length <= 4096 && /[*?[(]/.test(glob.replace(/\\./gs, ""));
function globSource(...globs) {
	let groups = 0;
	return `^(?:${globs.map((glob) => {
		const [head, ...rest] = piecesOf(glob);
		const tail = rest.pop();
		return head + rest.filter(Boolean).map((piece) => `(?=(.*?${piece}))(?:\\${++groups})`).join("") + (tail === void 0 ? "" : `.*${tail}`);
	}).join("|")})$`;
}
function globMatcher(glob, ignoreCase = false) {
	if (glob.length > 4096) return () => false;
	const [, operator, list] = /^([!@])\(([^()]*)\)$/.exec(glob) ?? [];
	const regex = new RegExp(globSource(...list?.split("|") ?? [glob]), ignoreCase ? "is" : "s");
	return (text) => regex.test(text) !== (operator === "!");
}
function anyGlobMatcher(globs) {
	const matchers = globs.map((glob) => globMatcher(glob));
	return (text) => matchers.some((matches) => matches(text));
}
function piecesOf(glob) {
	const pieces = [];
	let piece = "";
	for (const token of glob.match(TOKEN$2) ?? []) if (token === "*") {
		pieces.push(piece);
		piece = "";
	} else if (token === "?") piece += ".";
	else if (token.startsWith("[") && token.length > 2) piece += bracketSource(token);
	else piece += token.slice(-1).replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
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
	return {
		...parent,
		cwd,
		cwdAfterFailedCd: void 0,
		folderStack: [],
		variables: new Map(),
		parent
	};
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
		return;
	}
}
function nested(shell, step) {
	shell.spend("commands and blocks");
	shell.spend("levels of nesting");
	const result = step();
	shell.spend("levels of nesting", -1);
	return result;
}
function sourcesOf(...lists) {
	return [...new Set(lists.flatMap((list) => list ?? []))].slice(-16);
}
function concatenate(streams) {
	const printing = streams.filter((stream) => stream.text !== "");
	if (printing.length <= 1) return printing[0] ?? { text: "" };
	return {
		text: printing.filter((stream) => stream.text !== void 0).length > 0 ? printing.map(({ text }) => text ?? `$(...)\n`).join("") : void 0,
		from: sourcesOf(printing.flatMap((stream) => stream.from ?? []))
	};
}
// tooling/src/shell/disk.ts
var LARGEST_FILE = 4e6;
function locate(cwd, name) {
	if (!name.includes("..")) return (0, node_path.resolve)(cwd, name);
	return (0, node_path.isAbsolute)(name) ? name : `${cwd}/${name}`;
}
function cwdAfter(shell, folders) {
	return folders.reduce((cwd, folder) => {
		shell.spend("characters", cwd.length);
		return locate(cwd, folder);
	}, shell.cwd);
}
var joinName = (folder, name) => folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
function stat(shell, name) {
	return attempt(() => (0, node_fs.statSync)(locate(shell.cwd, name), { throwIfNoEntry: false }));
}
function isFolder(shell, name) {
	return shell.folders.get((0, node_path.resolve)(shell.cwd, name)) ?? stat(shell, name)?.isDirectory() === true;
}
function entriesOf$1(shell, folder) {
	const entries = attempt(() => (0, node_fs.readdirSync)(locate(shell.cwd, folder), { withFileTypes: true })) ?? [];
	shell.spend("folder entries", entries.length + 1);
	return entries;
}
function walkFolder(shell, start, visit) {
	const folders = [[start, 1]];
	for (const [folder, depth] of folders) {
		const entries = withinLimits(shell, () => entriesOf$1(shell, folder));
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
	return attempt(() => (0, node_fs.readFileSync)(locate(shell.cwd, name), "utf8"));
}
function streamOf(shell, name) {
	const file = locate(shell.cwd, name);
	return shell.streams.get(name) ?? shell.streams.get(file) ?? { file };
}
function inputOf(shell, name, stdin) {
	return name === "-" ? stdin : streamOf(shell, name);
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
	return split(textOf(shell, stream.file))?.filter((line) => stat(shell, line));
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
	const matches = globMatcher(part);
	return folders.flatMap((folder) => entriesOf$1(shell, folder).filter(({ name }) => (part.startsWith(".") || !name.startsWith(".")) && matches(name)).map(({ name }) => joinName(folder, name)));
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
// tooling/src/shell/arrays.ts
function keysOf(shell, name) {
	return variable(shell, `!${name}`) ?? variable(shell, name)?.map((_, index) => String(index));
}
function setArray(shell, name, values, keys, adds) {
	const before = adds ? variable(shell, name) ?? [] : [];
	shell.spend("words", before.length + values.length);
	if (keys.length > 0 || variable(shell, `!${name}`)) {
		const added = values.map((_, index) => keys[index] ?? String(before.length + index));
		shell.variables.set(`!${name}`, [...adds && keysOf(shell, name) || [], ...added]);
	}
	shell.variables.set(name, [...before, ...values]);
}
function elementsAt(shell, name, index) {
	const values = variable(shell, name);
	if (!values || index === "@" || index === "*") return values;
	const keys = variable(shell, `!${name}`);
	shell.spend("characters", keys?.length ?? 0);
	if (keys?.includes(index)) return [values[keys.lastIndexOf(index)] ?? ""];
	const position = Number(index);
	return Number.isNaN(position) ? values : [values.at(position) ?? ""];
}
// tooling/src/shell/record.ts
var NO_FILE = /^(-?|\/dev\/(null|zero|u?random|tty|std(in|out|err)|fd\/\d+))$/;
function recordRead(shell, read) {
	if (counts(shell, read.path)) shell.found.reads.push({
		...read,
		path: locate(shell.cwd, read.path)
	});
}
function recordWrite(shell, write) {
	if (!counts(shell, write.path)) return;
	shell.spend("characters", write.content?.length ?? 0);
	const { content, link, tree, ...rest } = write;
	const isLink = link && !/\/\.?$/.test(write.path);
	shell.found.writes.push({
		...rest,
		path: locate(shell.cwd, write.path),
		...content !== void 0 && { content },
		...isLink && { link },
		...tree && { tree }
	});
}
function counts(shell, name) {
	if (name.length > 4096 || name.includes("\0") || NO_FILE.test(name)) return false;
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
	for (let at = 0; at < word.length; at++) if (word[at] === "\\") at++;
	else if (word[at] === "{") open.push([at]);
	else if (word[at] === ",") open.at(-1)?.push(at);
	else if (word[at] === "}") {
		const marks = open.pop();
		if (!marks) continue;
		const listed = marks.map((mark, index) => word.slice(mark + 1, marks[index + 1] ?? at));
		const choices = listed.length > 1 ? listed : sequence(listed.join(""), spend);
		if (choices) return {
			before: word.slice(0, marks[0]),
			choices,
			after: word.slice(at + 1)
		};
	}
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
			for (const command of node.commands) callback(command);
			return;
		case "Statement":
			callback(node.command);
			return;
		case "Command":
			for (const child of node.prefix) callback(child);
			if (node.name) callback(node.name);
			for (const child of node.suffix) callback(child);
			return;
		case "Pipeline":
			for (const prefix of node.prefixes) callback(prefix);
			for (const command of node.commands) callback(command);
			return;
		case "Redirected":
			callback(node.command);
			for (const redirect of node.redirects) callback(redirect);
			return;
		case "If":
			callback(node.clause);
			callback(node.then);
			for (const branch of node.elif) callback(branch);
			if (node.else) callback(node.else);
			return;
		case "Elif":
			callback(node.clause);
			callback(node.then);
			return;
		case "For":
		case "Select":
			callback(node.name);
			if (node.wordlist) for (const word of node.wordlist) callback(word);
			callback(node.body);
			return;
		case "While":
			callback(node.clause);
			callback(node.body);
			return;
		case "Function":
		case "Coproc":
			if (node.name) callback(node.name);
			callback(node.body);
			return;
		case "Subshell":
		case "BraceGroup":
			callback(node.body);
			return;
		case "Case":
			callback(node.word);
			for (const item of node.items) callback(item);
			return;
		case "CaseItem":
			for (const pattern of node.pattern) callback(pattern);
			callback(node.body);
			return;
		case "ArithmeticFor": {
			const initialize = node.initialize;
			if (initialize) callback(initialize);
			const test = node.test;
			if (test) callback(test);
			const update = node.update;
			if (update) callback(update);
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
			if (parts) for (const part of parts) callback(part);
			return;
		}
		case "DoubleQuoted":
		case "LocaleString":
			for (const part of node.parts) callback(part);
			return;
		case "ParameterExpansion":
			if (node.index) callback(node.index);
			if (node.operation) callback(node.operation);
			return;
		case "Default":
		case "Remove":
		case "Transform":
			callback(node.operand);
			return;
		case "CaseModification":
			if (node.operand) callback(node.operand);
			return;
		case "Replace":
			callback(node.pattern);
			callback(node.replacement);
			return;
		case "Slice":
			callback(node.offset);
			if (node.length) callback(node.length);
			return;
		case "Assignment": {
			const index = node.index;
			if (index) callback(index);
			callback(node.value);
			return;
		}
		case "ArrayValue":
			for (const element of node.elements) callback(element);
			return;
		case "Redirect":
		case "HereString":
			if (node.descriptor) callback(node.descriptor);
			if (node.target) callback(node.target);
			return;
		case "HereDoc":
			if (node.descriptor) callback(node.descriptor);
			if (node.delimiter) callback(node.delimiter);
			callback(node.body);
			return;
		case "CommandExpansion":
		case "ProcessSubstitution":
		case "ArithmeticCommandExpansion": {
			const script = node.script;
			if (script) callback(script);
			return;
		}
		case "ArithmeticExpansion":
		case "ArithmeticCommand":
		case "ArithmeticGroup":
		case "TestCommand":
		case "TestGroup": {
			const expression = node.expression;
			if (expression) callback(expression);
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
			for (const operand of node.operands) callback(operand);
			return;
		case "TestNot":
			for (const negation of node.negations) callback(negation);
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
		case "Negation": return;
		default: throw new TypeError(`Unexpected syntax node: ${node}`);
	}
}
// tooling/build/late-decoder.ts
var LateDecoder = class {
	#options;
	#decoder;
	constructor(...options) {
		this.#options = options;
	}
	decode(bytes) {
		return (this.#decoder ??= new globalThis.TextDecoder(...this.#options)).decode(bytes);
	}
};
// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
	return code >= 48 && code <= 55;
}
function isHex(code) {
	return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
	if (point <= 1114111) return String.fromCodePoint(point);
	if (point > 0x7fffffff) return "";
	return "\ufffd".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new LateDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
	return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
	if (source.charCodeAt(pos) !== 92 || pos + 2 > limit) return void 0;
	const escaped = source.charCodeAt(pos + 1);
	const digitsStart = pos + 2;
	let end = digitsStart;
	if (escaped === 120) {
		if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
			end++;
			while (end < limit && isHex(source.charCodeAt(end))) end++;
			return {
				value: Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16),
				end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end
			};
		}
		while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end))) end++;
		if (end === digitsStart) return void 0;
		return {
			value: Number.parseInt(source.slice(digitsStart, end), 16),
			end
		};
	}
	if (!isOctal(escaped)) return void 0;
	while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end))) end++;
	return {
		value: Number.parseInt(source.slice(pos + 1, end), 8) & 255,
		end
	};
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
			if (byte.value === 0 && nul === -1) nul = value.length;
			value += String.fromCharCode(byte.value);
			pos = byte.end;
			continue;
		}
		if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
			const runStart = pos;
			while (pos < limit) {
				const code = source.charCodeAt(pos);
				if (code === 39 || code === 92 && pos + 1 < limit) break;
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
			case "\"":
				value += "\"";
				break;
			case "?":
				value += "?";
				break;
			case "\n": break;
			case "c": {
				const code = pos < limit ? source.charCodeAt(pos) : 39;
				if (code === 39) {
					value += source.slice(escapeStart, pos);
					break;
				}
				pos++;
				if (code === 92) {
					const pair = pos < limit && source.charCodeAt(pos) === 92;
					if (pair) pos++;
					value += "";
					if (!pair && pos < limit) {
						value += source[pos];
						pos++;
					}
					break;
				}
				const control = code === 63 ? 127 : code & 31;
				if (control === 0 && code < 128 && nul === -1) nul = value.length;
				value += String.fromCharCode(control);
				break;
			}
			case "u":
			case "U": {
				const digitsStart = pos;
				const maxDigits = escaped === "u" ? 4 : 8;
				while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos))) pos++;
				if (pos === digitsStart) {
					value += `\\${escaped}`;
					break;
				}
				const point = Number.parseInt(source.slice(digitsStart, pos), 16);
				if (point === 0 && nul === -1) nul = value.length;
				value += unicodeEscape(point);
				break;
			}
			default: value += `\\${escaped}`;
		}
	}
	if (bytes.length > 0) value += decodeBytes(bytes);
	if (nul !== -1) value = value.slice(0, nul);
	const closed = pos < limit;
	if (closed) pos++;
	return {
		value,
		end: pos,
		closed
	};
}
// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class ScriptExpansionImpl {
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
			const script = ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
			if (window.context === void 0) script.source = window.source;
			this.script = script;
		}
		return this.#script;
	}
	set script(script) {
		this.#script = script;
		this.#window = void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			script: this.script
		};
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
var ArithmeticExpansionImpl = class ArithmeticExpansionImpl {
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
		if (window !== void 0) this.expression = ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
		return this.#expression;
	}
	set expression(expression) {
		this.#expression = expression;
		this.#window = void 0;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			expression: this.expression
		};
	}
};
// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
	let s = "";
	for (const c of parts) s += c.type === "Literal" ? c.value : c.text;
	return s;
}
function unescapeBareValue(text) {
	const first = text.indexOf("\\");
	if (first === -1) return text;
	let s = "";
	let start = 0;
	for (let i = first; i < text.length; i++) {
		if (text.charCodeAt(i) !== 92) continue;
		s += text.slice(start, i);
		i++;
		if (i >= text.length) {
			s += "\\";
			start = i;
			break;
		}
		if (text.charCodeAt(i) !== 10) s += text[i];
		start = i + 1;
	}
	return s + text.slice(start);
}
function continuedExpansionValue(text) {
	let pos = 1;
	while (text[pos] === "\\" && text[pos + 1] === "\n") pos += 2;
	return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
	let value = "";
	for (const part of parts) switch (part.type) {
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
		default: value += part.text;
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
		if (this.#parts === null) this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
		return this.#parts;
	}
	set parts(v) {
		this.#parts = v ?? void 0;
	}
	toJSON() {
		return {
			type: this.type,
			text: this.text,
			pos: this.pos,
			end: this.end,
			parts: this.parts,
			value: this.value
		};
	}
};
// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
	return {
		boundaries: parent === void 0 ? void 0 : substitutionBoundaries(parent),
		failures: parent === void 0 ? void 0 : substitutionFailures(parent),
		wordParts: void 0,
		embeddedParts: void 0,
		arrayParts: void 0
	};
}
function substitutionBoundaries(context) {
	return context.boundaries ?? (context.boundaries = new Map());
}
function substitutionFailures(context) {
	return context.failures ?? (context.failures = new Map());
}
function skipLineContinuations(source, pos, end) {
	while (pos + 1 < end && source.charCodeAt(pos) === 92 && source.charCodeAt(pos + 1) === 10) pos += 2;
	return pos;
}
// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
	return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[33] = 1;
bracketSyntax[94] = 1;
bracketSyntax[91] = 1;
bracketSyntax[93] = 1;
bracketSyntax[58] = 1;
bracketSyntax[46] = 1;
bracketSyntax[61] = 1;
bracketSyntax[45] = 1;
bracketSyntax[92] = 1;
function bracketEnds(source, start, end, parts, offset) {
	let close = end - 1;
	while (close > start && source.charCodeAt(close) !== 93) close--;
	if (close === start) return null;
	const positions = [];
	const kinds = [];
	const members = [];
	let partIndex = 0;
	let symbols = false;
	for (let pos = start; pos < end; pos++) {
		while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset) partIndex++;
		const part = parts?.[partIndex];
		const tokenPos = pos;
		let kind = 0;
		if (part && part.pos <= pos + offset && part.type !== "Literal") pos = part.end - offset - 1;
		else {
			kind = source.charCodeAt(pos);
			if (kind === 92 && pos + 1 < end && source.charCodeAt(pos + 1) === 10) {
				pos++;
				continue;
			}
			if (kind >= 128 || !bracketSyntax[kind]) kind = 0;
		}
		const last = kinds.length - 1;
		if (kind === 0 && last >= 0 && kinds[last] === 0) {
			members[last]++;
			continue;
		}
		if (last >= 0 && kinds[last] === 91 && (kind === 58 || kind === 61 || kind === 46)) symbols = true;
		positions.push(tokenPos);
		kinds.push(kind);
		members.push(1);
	}
	const count = kinds.length;
	let symbolEnd;
	if (symbols) {
		symbolEnd = new Int32Array(count).fill(-1);
		let close = -1;
		let colon = -1;
		let eq = -1;
		let dot = -1;
		for (let i = count - 1; i >= 0; i--) {
			const kind = kinds[i + 2];
			if (kind === 93) close = i + 2;
			else if (kinds[i + 3] === 93) {
				if (kind === 58) colon = i + 2;
				else if (kind === 61) eq = i + 2;
				else if (kind === 46) dot = i + 2;
			}
			if (kinds[i] !== 91) continue;
			const type = kinds[i + 1];
			const found = type === 58 ? colon : type === 61 ? eq : type === 46 ? dot : -1;
			if (found !== -1 && (type === 46 || close === -1 || close > found)) symbolEnd[i] = found + 2;
		}
	}
	const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
	const endFrom = new Int32Array(count + 2).fill(-1);
	const resume = (next, range) => {
		if (next >= count) return -1;
		if (range && kinds[next] === 45 && next + 1 < count && kinds[next + 1] !== 93) {
			let last = next + 1;
			if (kinds[last] === 92) {
				if (last + 1 >= count) return -1;
				last++;
			}
			let after = last + 1;
			if (kinds[last] === 91 && kinds[last + 1] === 46) {
				const symbol = subBracket(last);
				if (symbol !== -1) after = symbol;
			} else if (kinds[last] === 0 && members[last] > 1) return endFrom[last];
			if (after >= count) return -1;
			return kinds[after] === 93 ? after + 1 : endFrom[after];
		}
		return kinds[next] === 93 ? next + 1 : endFrom[next];
	};
	for (let t = count - 1; t >= 0; t--) {
		const kind = kinds[t];
		let after = t + 1;
		let range = true;
		if (kind === 92) {
			if (t + 1 >= count) continue;
			after = t + 2;
		} else if (kind === 91) {
			const type = kinds[t + 1];
			if (type === 58 || type === 61 || type === 46) {
				const symbol = subBracket(t);
				if (symbol !== -1) {
					after = symbol;
					range = type === 46;
				}
			}
		}
		endFrom[t] = resume(after, range);
	}
	const ends = new Map();
	for (let t = 0; t < count; t++) {
		if (kinds[t] !== 91) continue;
		let first = t + 1;
		if (kinds[first] === 33 || kinds[first] === 94) first++;
		if (first >= count) continue;
		const close = kinds[first] === 93 ? resume(first + 1, true) : endFrom[first];
		if (close !== -1) ends.set(positions[t], positions[close - 1] + 1);
	}
	return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
	while (start < end) {
		while (parts && index < parts.length && parts[index].end <= start + offset) index++;
		const part = parts?.[index];
		if (part && part.pos === start + offset && part.end <= end + offset) {
			result.push(part);
			start = part.end - offset;
			index++;
			continue;
		}
		const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
		const text = source.slice(start, stop);
		result.push({
			type: "Literal",
			pos: start + offset,
			end: stop + offset,
			text,
			value: unescapeBareValue(text)
		});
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
		while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset) partIndex++;
		const part = parts?.[partIndex];
		if (part && part.pos <= pos + offset && part.type !== "Literal") {
			pos = part.end - offset - 1;
			continue;
		}
		const character = source.charCodeAt(pos);
		if (character === 92) {
			pos++;
			continue;
		}
		let globEnd;
		if (character === 42 || character === 63) {
			const limit = part ? Math.min(end, part.end - offset) : end;
			const next = skipLineContinuations(source, pos + 1, limit);
			if (next < limit && source.charCodeAt(next) === 40) continue;
			globEnd = pos + 1;
			if (character === 42) while (globEnd < limit && source.charCodeAt(globEnd) === 42) {
				const next = skipLineContinuations(source, globEnd + 1, limit);
				if (next < limit && source.charCodeAt(next) === 40) break;
				globEnd++;
			}
		} else if (character === 91) {
			if (brackets === void 0) brackets = bracketEnds(source, pos, end, parts, offset);
			const close = brackets?.get(pos);
			if (close === void 0) continue;
			globEnd = close;
		} else continue;
		if (!result) result = [];
		emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
		const text = source.slice(pos, globEnd);
		let glob;
		if (character === 91) {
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
		} else glob = {
			type: "Glob",
			kind: character === 42 ? "star" : "question",
			pos: pos + offset,
			end: globEnd + offset,
			text,
			value: text,
			parts: void 0
		};
		result.push(glob);
		literalStart = globEnd;
		pos = globEnd - 1;
	}
	if (!result) return parts ?? void 0;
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
	raw = false;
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
var RESERVED_WORDS = new Map([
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
charType[124] = 1;
charType[38] = 1;
charType[59] = 1;
charType[40] = 1;
charType[41] = 1;
charType[60] = 1;
charType[62] = 1;
charType[32] = 1;
charType[9] = 1;
charType[10] = 1;
charType[92] = 2;
charType[39] = 2;
charType[34] = 2;
charType[36] = 2;
charType[96] = 2;
charType[123] = 2;
function skipBlanks(source, pos, end) {
	while (pos < end) {
		const ch = source.charCodeAt(pos);
		if (ch === 32 || ch === 9) pos++;
		else if (ch === 92 && pos + 1 < end && source.charCodeAt(pos + 1) === 10) pos += 2;
		else break;
	}
	return pos;
}
function isMetachar(ch) {
	return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
	let p = skipLineContinuations(src, pos, end);
	if (p < end && !isMetachar(src.charCodeAt(p))) return false;
	const subject = p = skipBlanks(src, p, end);
	while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0)) p++;
	if (p >= end) return true;
	const next = src.charCodeAt(p);
	if (next === 59 || next === 38 || next === 124 || next === 41) return false;
	if (p === subject) return next !== 10;
	if (next !== 32 && next !== 9 && next !== 10) return true;
	for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === 10;) p = skipBlanks(src, p + 1, end);
	if (p >= end || src.charCodeAt(p) === 35) return true;
	const after = skipLineContinuations(src, p + 2, end);
	return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
	9,
	10,
	32,
	33,
	37,
	38,
	40,
	41,
	42,
	43,
	44,
	45,
	47,
	58,
	60,
	61,
	62,
	63,
	94,
	124
]) arithmeticWordDelimiter[ch] = 1;
function hasEmbeddedWordStructure(source, start, end) {
	for (let pos = start; pos < end; pos++) {
		const ch = source.charCodeAt(pos);
		if (ch === 92 || ch === 39 || ch === 34 || ch === 36 || ch === 96 || (ch === 60 || ch === 62) && pos + 1 < end && source.charCodeAt(pos + 1) === 40) return true;
	}
	return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
	let depth = 0;
	let ternaryDepth = 0;
	for (let i = 0; i < s.length; i++) {
		const c = s.charCodeAt(i);
		if (c === 92) {
			i++;
			continue;
		}
		if (c === 123) {
			depth++;
			continue;
		}
		if (c === 125) {
			if (depth > 0) depth--;
			continue;
		}
		if (c === 39) {
			i++;
			while (i < s.length && s.charCodeAt(i) !== 39) i++;
			continue;
		}
		if (c === 34) {
			i++;
			while (i < s.length) {
				const quoted = s.charCodeAt(i);
				if (quoted === 34) break;
				if (quoted === 92) {
					i += 2;
					continue;
				}
				const nestedEnd = findNestedEnd?.(i, true) ?? i;
				if (nestedEnd > i) {
					i = nestedEnd;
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
			if (c === 63) {
				ternaryDepth++;
				continue;
			}
			if (c === 58 && ternaryDepth > 0) {
				ternaryDepth--;
				continue;
			}
		}
		if (c === target && depth === 0) return i;
	}
	return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = 97; i <= 122; i++) isIdChar[i] = 3;
for (let i = 65; i <= 90; i++) isIdChar[i] = 3;
for (let i = 48; i <= 57; i++) isIdChar[i] = 2;
isIdChar[95] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[63] = 1;
extglobPrefix[64] = 1;
extglobPrefix[42] = 1;
extglobPrefix[43] = 1;
extglobPrefix[33] = 1;
extglobPrefix[61] = 1;
function isExtglobOpen(prefix) {
	return prefix < 128 && prefix !== 61 && extglobPrefix[prefix] === 1;
}
var extglobOp = {
	[63]: "?",
	[64]: "@",
	[42]: "*",
	[43]: "+",
	[33]: "!"
};
function isDQChild(p) {
	const t = p.type;
	return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
	for (let i = start; i < end; i++) {
		const c = src.charCodeAt(i);
		if (c < 48 || c > 57) return false;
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
	for (let i = start; i < tail.length; i++) head.push(tail[i]);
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
			if (c === 91) state++;
			else if (c === 93 && --state === ASSIGNMENT_INDEX_BASE) state = ASSIGNMENT_AFTER_INDEX;
		} else if (state === ASSIGNMENT_NAME_START) state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
		else if (state === ASSIGNMENT_NAME) {
			if (c < 128 && isIdChar[c] & 2) continue;
			if (c === 91) state = 5;
			else if (c === 43) state = ASSIGNMENT_AFTER_PLUS;
			else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
		} else if (state === ASSIGNMENT_AFTER_INDEX) {
			if (c === 43) state = ASSIGNMENT_AFTER_PLUS;
			else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
		} else state = c === 61 ? -i - 2 : ASSIGNMENT_INVALID;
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
		case 33: return len === 1 ? Token.Bang : void 0;
		case 123: return len === 1 ? Token.LBrace : void 0;
		case 125: return len === 1 ? Token.RBrace : void 0;
		case 105: {
			if (len !== 2) return void 0;
			const c = src.charCodeAt(start + 1);
			return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
		}
		case 102:
			if (len === 2) return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
			if (len === 3) return src.startsWith("for", start) ? Token.For : void 0;
			if (len === 8) return src.startsWith("function", start) ? Token.Function : void 0;
			return;
		case 116: return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
		case 101:
			if (len !== 4) return void 0;
			if (src.startsWith("else", start)) return Token.Else;
			if (src.startsWith("elif", start)) return Token.Elif;
			if (src.startsWith("esac", start)) return Token.Esac;
			return;
		case 100:
			if (len === 2) return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
			if (len === 4) return src.startsWith("done", start) ? Token.Done : void 0;
			return;
		case 99:
			if (len === 4) return src.startsWith("case", start) ? Token.Case : void 0;
			if (len === 6) return src.startsWith("coproc", start) ? Token.Coproc : void 0;
			return;
		case 119: return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
		case 117: return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
		case 115: return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
		default: return;
	}
}
var LexContext = {
	Normal: 0,
	CommandStart: 1,
	TestMode: 2,
	CommandPrefix: 3,
	Declaration: 4,
	ArrayElement: 5,
	FunctionName: 6,
	CasePattern: 7,
	EvalArgument: 8
};
function isBraceCommandOpener(after) {
	return after === 32 || after === 9 || after === 10 || after === 124;
}
var Lexer = class Lexer {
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
	_buildValue = false;
	_nestingDepth = 0;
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
		if (start === 0 && src.charCodeAt(0) === 35 && src.charCodeAt(1) === 33) {
			const nl = src.indexOf("\n");
			this.pos = nl === -1 ? this.srcEnd : nl + 1;
		}
	}
	getSource() {
		return this.src;
	}
	fork(start, end, parenBoundary = false) {
		const lexer = new Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
		lexer._nestingDepth = this._nestingDepth;
		return lexer;
	}
	getSubstitutionContext() {
		return this.substitutionContext;
	}
	get errors() {
		return this._errors ?? (this._errors = []);
	}
	commandExpansion(pos, text, start, inner, parenBoundary = false) {
		const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
		return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
	}
	decodedCommandExpansion(pos, text, inner) {
		const window = this.scriptWindow(inner, 0, inner.length, false, true);
		return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
	}
	processSubstitution(pos, text, operator, inner) {
		const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
		return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
	}
	scriptWindow(source, start, end, parenBoundary, decoded = false) {
		if (this._nestingDepth > 256) return void 0;
		const context = decoded ? void 0 : this.substitutionContext;
		return {
			source,
			start,
			end,
			depth: this._nestingDepth + 1,
			parenBoundary,
			context
		};
	}
	getPos() {
		return this.pos;
	}
	findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
		if (Lexer._findSubstitutionEnd === void 0) return -1;
		return Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
	}
	_tokenValue(pos, end, raw) {
		return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
	}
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
		if (this._errors !== null) this._errors.length = errorCount;
		return value;
	}
	findClosingBracket(start, end = this.srcEnd) {
		const limit = Math.min(end, this.srcEnd);
		let window = this._bracketWindow;
		if (!window || window.limit !== limit) {
			window = {
				limit,
				depth: this._nestingDepth,
				last: this.src.lastIndexOf("]", limit - 1)
			};
			this._bracketWindow = window;
		}
		if (start > window.last) return -1;
		if (window.depth !== this._nestingDepth) {
			window = {
				limit,
				depth: this._nestingDepth,
				last: window.last
			};
			this._bracketWindow = window;
		}
		if (window.failed?.has(start)) return -1;
		const unmatched = [];
		const close = this.findClosingShellDelimiter(start, end, 93, false, true, unmatched);
		if (close === -1) {
			const failed = window.failed ?? (window.failed = new Set());
			for (const starts of unmatched) for (const pos of starts) failed.add(pos);
		}
		return close;
	}
	findClosingArithmeticBracket(start, end = this.srcEnd) {
		const limit = Math.min(end, this.srcEnd);
		let window = this._arithmeticBracketWindow;
		if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
			window = {
				end: limit,
				depth: this._nestingDepth,
				failed: new Set()
			};
			this._arithmeticBracketWindow = window;
		}
		if (window.failed.has(start)) return -1;
		return this.findClosingShellDelimiter(start, end, 93, false, false, void 0, window.failed);
	}
	findClosingBrace(start, end = this.srcEnd) {
		return this.findClosingShellDelimiter(start, end, 125);
	}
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
	findArithmeticExpansionEnd(start, end = this.srcEnd) {
		const scanner = this.fork(start, end);
		scanner.pos = start + 1;
		scanner.scanArithmeticBody();
		return scanner.pos;
	}
	findArithmeticWordEnd(start, end = this.srcEnd) {
		const scanner = this.fork(start, end);
		scanner.pos = start;
		return scanner.scanArithmeticWordEnd();
	}
	scanArithmeticWordEnd() {
		while (this.pos < this.srcEnd) {
			const ch = this.src.charCodeAt(this.pos);
			if (ch === 36) {
				this.readDollar();
				continue;
			}
			if (ch === 96) {
				this.readBacktickExpansion();
				continue;
			}
			if (ch === 39) {
				this.pos++;
				this.skipSQ();
				continue;
			}
			if (ch === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			}
			if (ch === 92) {
				this.pos += 2;
				continue;
			}
			if (ch === 91) {
				const close = this.findClosingBracket(this.pos + 1);
				if (close !== -1) {
					this.pos = close + 1;
					continue;
				}
			}
			if ((ch === 60 || ch === 62) && this.src.charCodeAt(this.pos + 1) === 40) {
				this.pos += 2;
				this.extractBalanced();
				continue;
			}
			if (ch < 128 && arithmeticWordDelimiter[ch]) break;
			this.pos++;
		}
		return this.pos;
	}
	findExtglobEnd(start) {
		const src = this.src;
		const len = this.srcEnd;
		const savedPos = this.pos;
		const savedUnbalanced = this._unbalanced;
		let depth = 1;
		let pos = start;
		while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch === 41 && --depth === 0) break;
			if (ch === 40) depth++;
			if (ch === 92) pos += 2;
			else if (ch === 39 || ch === 34) {
				this.pos = pos + 1;
				if (ch === 39) this.skipSQ();
				else this.skipDQ();
				pos = this.pos;
			} else if (ch === 96) {
				pos++;
				while (pos < len && src.charCodeAt(pos) !== 96) pos += src.charCodeAt(pos) === 92 ? 2 : 1;
				pos++;
			} else if (ch === 36 && src.charCodeAt(pos + 1) === 39) pos = decodeAnsiCQuoted(src, pos + 2, len).end;
			else pos += ch === 36 && src.charCodeAt(pos + 1) === 36 ? 2 : 1;
		}
		this.pos = savedPos;
		this._unbalanced = savedUnbalanced;
		return pos < len ? pos : -1;
	}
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
			if (bracketStarts && expected === 93) bracketStarts[bracketStarts.length - 1].push(pos);
			const ch = this.src.charCodeAt(pos);
			if (ch === 92) {
				if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== 10) wordStart = false;
				pos += 2;
				continue;
			}
			if (ch === 35 && array && delimiters.length === 1 && wordStart) {
				while (pos < this.srcEnd && this.src.charCodeAt(pos) !== 10) pos++;
				continue;
			}
			if (ch === 39) {
				this.pos = pos + 1;
				this.skipSQ();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 34) {
				this.pos = pos + 1;
				this.skipDQ();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 96) {
				pos++;
				while (pos < this.srcEnd && this.src.charCodeAt(pos) !== 96) {
					if (this.src.charCodeAt(pos) === 92) pos++;
					pos++;
				}
				if (pos < this.srcEnd) pos++;
				wordStart = false;
				continue;
			}
			if (ch === 36 && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === 40 || (ch === 60 || ch === 62) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === 40) {
				this.pos = pos + 2;
				this.extractBalanced();
				pos = this.pos;
				wordStart = false;
				continue;
			}
			if (ch === 36 && pos + 1 < this.srcEnd) {
				const after = this.src.charCodeAt(pos + 1);
				if (after === 39) {
					pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
					wordStart = false;
					continue;
				}
				if (after === 36) {
					pos += 2;
					wordStart = false;
					continue;
				}
				if (after === 123 && braces) {
					delimiters.push(125);
					bracketStarts?.push([]);
					pos += 2;
					wordStart = false;
					continue;
				}
			}
			if (array && delimiters.length === 1) {
				if (ch === 91 && wordStart) {
					delimiters.push(93);
					bracketStarts?.push([]);
				} else if (invalid === -1 && (ch === 59 || ch === 38 || ch === 124 || ch === 60 || ch === 62 || ch === 40 && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) invalid = pos;
			}
			if (expected === 93 && ch === 91) {
				delimiters.push(93);
				bracketStarts?.push([]);
				failedStarts?.push(pos + 1);
			} else if (expected === 41 && ch === 40) {
				delimiters.push(41);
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
					if (invalid !== -1) this.errors.push({
						message: `unexpected '${this.src[invalid]}' in array assignment`,
						pos: invalid
					});
					return pos;
				}
				wordStart = false;
				pos++;
				continue;
			}
			wordStart = ch < 128 && (charType[ch] & 1) !== 0;
			pos++;
		}
		if (failedStarts) for (const start of failedStarts) failedBrackets.add(start);
		this.pos = savedPos;
		this.srcEnd = savedEnd;
		this._bracketWindow = savedBracketWindow;
		this._arithmeticBracketWindow = savedArithmeticBracketWindow;
		this._unbalanced = savedUnbalanced;
		return -1;
	}
	scanBraceExpansion(start, results) {
		const src = this.src;
		const len = this.srcEnd;
		const cached = results.get(start);
		if (cached !== void 0) return cached;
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
				if (ch === 125) {
					const hasSep = frames.pop();
					results.set(frames.pop(), hasSep ? pos : -1);
					if (frames.length === 0) break;
				} else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) frames[frames.length - 1] = 1;
				continue;
			}
			const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
			if (type & 1) {
				if (next === 40 && (ch === 60 || ch === 62)) {
					this.pos = pos + 2;
					this.extractBalanced();
					pos = this.pos;
				} else if (ch === 40 && isExtglobOpen(src.charCodeAt(pos - 1))) {
					const close = this.findExtglobEnd(pos + 1);
					if (close === -1) break;
					pos = close + 1;
				} else break;
			} else if (ch === 92) pos += 2;
			else if (ch === 39) {
				this.pos = pos + 1;
				this.skipSQ();
				pos = this.pos;
			} else if (ch === 34) {
				this.pos = pos + 1;
				this.skipDQ();
				pos = this.pos;
			} else if (ch === 96) {
				pos++;
				while (pos < len && src.charCodeAt(pos) !== 96) pos += src.charCodeAt(pos) === 92 ? 2 : 1;
				pos++;
			} else if (ch === 123) {
				frames.push(pos, 0);
				pos++;
			} else if (next === 39) pos = decodeAnsiCQuoted(src, pos + 2, len).end;
			else if (next === 123) {
				const close = this.findClosingBrace(pos + 2, len);
				if (close === -1) break;
				pos = close + 1;
			} else if (next === 40) {
				this.pos = pos + 2;
				this.extractBalanced();
				pos = this.pos;
			} else pos++;
		}
		this.pos = savedPos;
		this._unbalanced = savedUnbalanced;
		if (this._errors !== null) this._errors.length = errorCount;
		for (let index = 0; index < frames.length; index += 2) results.set(frames[index], -1);
		return results.get(start);
	}
	skipSubshellBody() {
		this.extractBalanced(false);
		return this._unbalanced ? -1 : this.pos;
	}
	skipCompoundBody(closeToken) {
		const frames = [{
			close: closeToken,
			phase: closeToken === Token.Esac ? "case-pattern" : "commands"
		}];
		let commandStart = true;
		for (;;) {
			const phase = frames[frames.length - 1].phase;
			let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
			if (phase === "function-name") ctx = LexContext.FunctionName;
			else if (phase === "case-pattern" && commandStart) ctx = LexContext.CasePattern;
			const value = this.next(ctx);
			const token = value.token;
			if (token === Token.EOF) return -1;
			const frame = frames[frames.length - 1];
			if (frame.phase === "function-name") {
				if (token === Token.Newline) continue;
				frame.phase = "function-body";
				commandStart = true;
				continue;
			} else if (frame.phase === "function-body") {
				if (token === Token.Newline) continue;
				frame.phase = "commands";
				commandStart = true;
				if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
					this.next(LexContext.Normal);
					frame.phase = "function-body";
					continue;
				}
			} else if (frame.phase === "coproc-command") {
				if (token === Token.Newline) continue;
				if (token === Token.Word) {
					frame.phase = "coproc-body";
					commandStart = true;
					continue;
				}
				frame.phase = "commands";
				commandStart = true;
			} else if (frame.phase === "coproc-body") {
				if (token === Token.Newline) continue;
				frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
				commandStart = true;
				if (frame.phase === "time-command") continue;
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
				if (token === Token.Newline) continue;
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
					if (frames.length === 0) return value.end;
					commandStart = false;
					continue;
				}
				if (token === Token.RParen) {
					frame.phase = "commands";
					commandStart = true;
				} else commandStart = token === Token.Newline;
				continue;
			}
			if (token === frame.close) {
				frames.pop();
				if (frames.length === 0) return value.end;
				commandStart = false;
				continue;
			}
			if (commandStart) switch (token) {
				case Token.LParen:
					frames.push({
						close: Token.RParen,
						phase: "commands"
					});
					break;
				case Token.LBrace:
					frames.push({
						close: Token.RBrace,
						phase: "commands"
					});
					break;
				case Token.If:
					frames.push({
						close: Token.Fi,
						phase: "commands"
					});
					break;
				case Token.For:
					frames.push({
						close: Token.Done,
						phase: "for-header"
					});
					break;
				case Token.While:
				case Token.Until:
				case Token.Select:
					frames.push({
						close: Token.Done,
						phase: "commands"
					});
					break;
				case Token.Case:
					frames.push({
						close: Token.Esac,
						phase: "case-word"
					});
					break;
				case Token.DblLBracket:
					if (!this.skipTestCommandBody()) return -1;
					commandStart = false;
					continue;
				case Token.Assignment:
				case Token.Redirect:
				case Token.Bang:
				case Token.Then:
				case Token.Else:
				case Token.Elif:
				case Token.Do:
				case Token.In: break;
				case Token.Semi:
				case Token.Newline:
				case Token.Pipe:
				case Token.And:
				case Token.Or:
				case Token.Amp:
				case Token.DoubleSemi:
				case Token.SemiAmp:
				case Token.DoubleSemiAmp: break;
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
					} else commandStart = false;
					continue;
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
					if (frame.close === Token.Esac) frame.phase = "case-pattern";
					commandStart = true;
					break;
				case Token.RParen: commandStart = true;
			}
		}
	}
	skipTestGroup() {
		let depth = 1;
		for (;;) {
			const value = this.next(LexContext.TestMode);
			if (value.token === Token.EOF) return -1;
			if (value.token === Token.DblRBracket) {
				this.unshift(value);
				return -1;
			}
			if (value.token === Token.LParen) depth++;
			else if (value.token === Token.RParen && --depth === 0) return value.end;
		}
	}
	skipTestCommandBody() {
		for (;;) {
			const token = this.next(LexContext.TestMode).token;
			if (token === Token.DblRBracket) return true;
			if (token === Token.EOF) return false;
		}
	}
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
	buildEmbeddedWordParts(startPos, arithmetic = false) {
		this._buildParts = true;
		this.pos = startPos;
		this.readInnerWordText(false, arithmetic);
		return this._wordParts;
	}
	buildArrayElementParts(startPos) {
		const close = this.findClosingBracket(startPos + 1);
		if (close === -1) return this.buildWordParts(startPos);
		const src = this.src;
		this._buildParts = true;
		const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
		this.pos = close + 1;
		this.readWordText(false, LexContext.ArrayElement);
		const end = this.pos;
		const operator = skipLineContinuations(src, close + 1, end);
		const after = src.charCodeAt(operator);
		const keyed = after === 61 || after === 43 && src.charCodeAt(operator + 1) === 61;
		let headParts = head?.parts;
		let tailParts = this._wordParts;
		if (keyed) tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
		if (!headParts && !tailParts) return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
		const headText = src.slice(startPos, close + 1);
		if (!headParts) headParts = [{
			type: "Literal",
			pos: startPos,
			end: close + 1,
			text: headText,
			value: head?.value ?? headText
		}];
		if (!tailParts) tailParts = end > close + 1 ? [{
			type: "Literal",
			pos: close + 1,
			end,
			text: src.slice(close + 1, end),
			value: this._wordText
		}] : [];
		let parts = joinWordParts(headParts, tailParts);
		if (!keyed) parts = parseGlobParts(src, startPos, end, parts) ?? parts;
		return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
	}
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
				parts.push({
					type: "Literal",
					pos: litStart,
					end: i,
					value: litBuf,
					text: src.slice(litStart, i)
				});
				litBuf = "";
			}
		};
		while (i < bodyEnd) {
			const ch = src.charCodeAt(i);
			if (ch === 92) {
				if (i + 1 < bodyEnd) {
					const nc = src.charCodeAt(i + 1);
					if (nc === 10) {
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
			if (ch === 36 && src.charCodeAt(i + 1) !== 39 && src.charCodeAt(i + 1) !== 34) {
				flushLit();
				litStart = i;
				this.pos = i;
				this.readDollar();
				if (this._resultPart) {
					hasExpansion = true;
					parts.push(this._resultPart);
					litStart = this.pos;
				} else litBuf += src.slice(i, this.pos);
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
				} else litBuf += src.slice(i, this.pos);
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
		if (this.pendingHereDocs === null) return;
		for (const hd of this.pendingHereDocs) if (!hd.target) {
			hd.target = target;
			return;
		}
	}
	readTestRegexWord() {
		this.hasPeek = false;
		this.skipSpacesAndTabs();
		const src = this.src;
		const len = this.srcEnd;
		const start = this.pos;
		let depth = 0;
		while (this.pos < len) {
			const ch = src.charCodeAt(this.pos);
			if (ch === 40) {
				depth++;
				this.pos++;
				continue;
			}
			if (ch === 92) {
				this.pos += this.pos + 1 < len ? 2 : 1;
				continue;
			}
			if (ch === 39) {
				const quotePos = this.pos++;
				const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === 36;
				while (this.pos < len && src.charCodeAt(this.pos) !== 39) {
					if (ansiC && src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				else this.errors.push({
					message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
					pos: quotePos
				});
				continue;
			}
			if (ch === 34) {
				this.pos++;
				this.readDoubleQuoted();
				continue;
			}
			if (ch === 96) {
				this.readBacktickExpansion();
				continue;
			}
			if (depth > 0) {
				if (ch === 41) depth--;
				this.pos++;
				continue;
			}
			if (ch === 36) {
				this.readDollar();
				continue;
			}
			if ((ch === 60 || ch === 62) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				const subPos = this.pos;
				this.pos += 2;
				this.extractBalanced();
				if (this._unbalanced) this.errors.push({
					message: "unterminated process substitution",
					pos: subPos
				});
				continue;
			}
			if (ch < 128 && charType[ch] & 1 && ch !== 124) break;
			this.pos++;
		}
		setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
		return this.current;
	}
	readCStyleForExprs() {
		this.hasPeek = false;
		const src = this.src;
		const len = this.srcEnd;
		while (this.pos < len && (src.charCodeAt(this.pos) === 32 || src.charCodeAt(this.pos) === 9)) this.pos++;
		const openPos = this.pos;
		if (this.pos < len && src.charCodeAt(this.pos) === 40) this.pos++;
		const starts = [
			this.pos,
			0,
			0
		];
		const parts = [
			"",
			"",
			"",
			0,
			0,
			0
		];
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
			if (c === 40) {
				depth++;
				this.pos++;
			} else if (c === 41) {
				depth--;
				if (depth === 0) {
					if (!extra) setPart(this.pos);
					if (partIdx < 2) this.errors.push({
						message: "expected three arithmetic expressions in for header",
						pos: this.pos
					});
					this.pos++;
					while (this.pos < len && (src.charCodeAt(this.pos) === 32 || src.charCodeAt(this.pos) === 9)) this.pos++;
					if (this.pos < len && src.charCodeAt(this.pos) === 41) this.pos++;
					break;
				}
				this.pos++;
			} else if (c === 59 && depth === 1) {
				if (partIdx === 2) {
					if (!extra) {
						setPart(this.pos);
						this.errors.push({
							message: "expected three arithmetic expressions in for header",
							pos: this.pos
						});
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
			} else if (c === 36) this.readDollar();
			else if (c === 96) this.readBacktickExpansion();
			else if (c === 92) this.pos += this.pos + 1 < len ? 2 : 1;
			else if (c === 39) {
				this.pos++;
				this.skipSQ();
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
			} else this.pos++;
		}
		if (depth > 0) {
			if (!extra) setPart(this.pos);
			this.errors.push({
				message: "unterminated arithmetic for header",
				pos: openPos
			});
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
			if (pos >= len) break;
			ch = src.charCodeAt(pos);
			if (ch === 10 && ctx === LexContext.TestMode) {
				this.pos = pos + 1;
				this.consumePendingHereDocs();
				pos = this.pos;
				continue;
			}
			if (ch !== 35) break;
			do
				pos++;
			while (pos < len && src.charCodeAt(pos) !== 10);
		}
		this.pos = pos;
		if (pos >= len) {
			this.consumePendingHereDocs();
			setToken(out, Token.EOF, "", pos, pos);
			return;
		}
		const tokenStart = pos;
		if (ch === 10) {
			this.pos++;
			this.consumePendingHereDocs();
			setToken(out, Token.Newline, "\n", tokenStart, this.pos);
			return;
		}
		if (ctx === LexContext.TestMode && (ch === 60 || ch === 62) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === 40)) {
			this.pos++;
			setToken(out, Token.Word, ch === 60 ? "<" : ">", tokenStart, this.pos);
			out.keywordEligible = true;
			return;
		}
		if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart)) return;
		if (ch === 91 && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart)) return;
		this.readWord(out, ctx, tokenStart);
	}
	tryReadOperator(out, ch, ctx, tokenStart) {
		const src = this.src;
		const pos = this.pos;
		switch (ch) {
			case 40:
				if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === 40) {
					const savedErrors = this.errors.length;
					this.readArithmeticCommand(out, tokenStart);
					if (!this._notArithmetic) return true;
					this.errors.length = savedErrors;
					this.pos = tokenStart;
				}
				this.pos++;
				setToken(out, Token.LParen, "(", tokenStart, this.pos);
				return true;
			case 41:
				this.pos++;
				setToken(out, Token.RParen, ")", tokenStart, this.pos);
				return true;
			case 60:
			case 62: return this.readRedirection(out, ch, tokenStart);
		}
		const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
		const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
		switch (ch) {
			case 59:
				if (next === 59) {
					const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
					if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === 38) {
						this.pos = thirdPos + 1;
						setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
						return true;
					}
					this.pos = nextPos + 1;
					setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
					return true;
				}
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
					return true;
				}
				this.pos++;
				setToken(out, Token.Semi, ";", tokenStart, this.pos);
				return true;
			case 124:
				if (next === 124) {
					this.pos = nextPos + 1;
					setToken(out, Token.Or, "||", tokenStart, this.pos);
					return true;
				}
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
					return true;
				}
				this.pos++;
				setToken(out, Token.Pipe, "|", tokenStart, this.pos);
				return true;
			case 38:
				if (next === 38) {
					this.pos = nextPos + 1;
					setToken(out, Token.And, "&&", tokenStart, this.pos);
					return true;
				}
				if (next === 62) {
					this.pos = nextPos + 1;
					const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
					const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === 62;
					if (append) this.pos = thirdPos + 1;
					return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
				}
				this.pos++;
				setToken(out, Token.Amp, "&", tokenStart, this.pos);
				return true;
			default: return false;
		}
	}
	readHereOperator(secondLessThan) {
		this.pos = secondLessThan + 1;
		const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
		const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
		if (third !== 60 && third !== 45) return "<<";
		this.pos = thirdPos + 1;
		return third === 60 ? "<<<" : "<<-";
	}
	readRedirection(out, ch, tokenStart) {
		const src = this.src;
		this.pos++;
		const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
		const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
		if (next === 40 && nextPos === this.pos) {
			this.readProcessSubstitution(out, tokenStart);
			return true;
		}
		let op = "";
		if (ch === 60) {
			if (next === 60) {
				op = this.readHereOperator(nextPos);
				if (op !== "<<<") {
					this.skipSpacesAndTabs();
					const targetPos = this.pos;
					if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== 35) this.readHereDocDelimiter();
					const hasTarget = this.pos > targetPos;
					if (hasTarget) (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
						delimiter: this._hereDelim,
						strip: op === "<<-",
						quoted: this._hereQuoted
					});
					setToken(out, Token.Redirect, op, tokenStart, this.pos);
					out.content = hasTarget ? this._hereDelim : void 0;
					out.delimiterQuoted = hasTarget && this._hereQuoted;
					out.targetPos = targetPos;
					out.targetEnd = hasTarget ? this.pos : targetPos;
					return true;
				}
			} else if (next === 62) {
				op = "<>";
				this.pos = nextPos + 1;
			} else if (next === 38) {
				op = "<&";
				this.pos = nextPos + 1;
			} else op = "<";
		} else if (next === 62) {
			op = ">>";
			this.pos = nextPos + 1;
		} else if (next === 38) {
			op = ">&";
			this.pos = nextPos + 1;
		} else if (next === 124) {
			op = ">|";
			this.pos = nextPos + 1;
		} else op = ">";
		return this.readRedirectTarget(out, op, tokenStart);
	}
	readRedirectTarget(out, op, tokenStart) {
		const src = this.src;
		this.skipSpacesAndTabs();
		if (this.pos < this.srcEnd) {
			const nc = src.charCodeAt(this.pos);
			const targetPos = this.pos;
			if (nc !== 10 && nc !== 35) this.readRedirectTargetText();
			this.redirectToken(out, op, tokenStart, targetPos);
			return true;
		}
		this.redirectToken(out, op, tokenStart, this.pos);
		return true;
	}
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
	readHereDocDelimiter() {
		const src = this.src;
		const len = this.srcEnd;
		const savedBuildValue = this._buildValue;
		this._buildValue = true;
		let delimiter = "";
		let quoted = false;
		while (this.pos < len) {
			const c = src.charCodeAt(this.pos);
			if (c === 39) {
				quoted = true;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 39) {
					delimiter += src[this.pos];
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 34) {
				quoted = true;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 34) {
					if (src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) {
						const next = src.charCodeAt(this.pos + 1);
						if (next === 10) {
							this.pos += 2;
							continue;
						}
						if (next === 36 || next === 96 || next === 34 || next === 92) this.pos++;
					}
					delimiter += src[this.pos];
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 92) {
				if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 10) {
					this.pos += 2;
					continue;
				}
				quoted = true;
				this.pos++;
				if (this.pos < len) {
					delimiter += src[this.pos];
					this.pos++;
				} else delimiter += "\\";
			} else if (c === 96) {
				const btStart = this.pos;
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				delimiter += src.slice(btStart, this.pos);
			} else if (c === 36) {
				const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (next === 39 || next === 34) quoted = true;
				this.readDollar();
				delimiter += this._resultText;
			} else if (c < 128 && charType[c] & 1) break;
			else {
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
		if (pending === null || pending.length === 0) return;
		for (const hd of pending) {
			const bodyPos = this.pos;
			const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
			if (hd.target) {
				hd.target.body.pos = bodyPos;
				hd.target.body.end = bodyEnd;
				hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
				if (this.hereDocClosingPos !== -1) hd.target.closing = {
					pos: this.hereDocClosingPos,
					end: this.hereDocClosingEnd
				};
			}
		}
		pending.length = 0;
	}
	hereDocClosingPos = -1;
	hereDocClosingEnd = -1;
	matchHereDocDelimiter(delimiter, lineStart, end, join) {
		const src = this.src;
		let pos = lineStart;
		for (let i = 0; i < delimiter.length;) {
			if (join && src.charCodeAt(pos) === 92 && pos + 1 < end && src.charCodeAt(pos + 1) === 10) {
				pos += 2;
				continue;
			}
			if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i)) return -1;
			pos++;
			i++;
		}
		return pos;
	}
	logicalLineEnd(from, end, join) {
		const src = this.src;
		let lineEnd = src.indexOf("\n", from);
		while (lineEnd !== -1 && lineEnd < end) {
			if (!join) return lineEnd;
			let backslashes = lineEnd;
			while (backslashes > from && src.charCodeAt(backslashes - 1) === 92) backslashes--;
			if ((lineEnd - backslashes) % 2 === 0) return lineEnd;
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
			for (;;) {
				const before = lineStart;
				if (strip) while (lineStart < lineEnd && src.charCodeAt(lineStart) === 9) lineStart++;
				if (!quoted) lineStart = skipLineContinuations(src, lineStart, lineEnd);
				if (lineStart === before) break;
			}
			let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
			if (afterDelim !== -1 && !quoted) afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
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
				while (paren < lineEnd && src.charCodeAt(paren) !== 41) paren++;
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
	_resultIsRaw = true;
	_resultHasExpansion = false;
	_resultPart;
	_unbalanced = false;
	_notArithmetic = false;
	_arithUnterminated = false;
	_dqText = "";
	_dqHasExpansions = false;
	_dqParts = null;
	_dqEnd = 0;
	_hereDelim = "";
	_hereQuoted = false;
	readWord(out, ctx, tokenStart = 0) {
		const errorStart = this._errors === null ? 0 : this._errors.length;
		this.readWordText(false, ctx, true);
		if (ctx === LexContext.Normal) {
			const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
			if (!this._wordRaw || next !== 60 && next !== 62) {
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
			if (c === 91 && i > start) return i + 2 < end && src.charCodeAt(end - 1) === 93 && this.findClosingShellDelimiter(i + 1, end, 93) === end - 1;
			if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2))) return false;
		}
		return end > start;
	}
	readArrayElement(out, tokenStart) {
		const close = this.findClosingBracket(tokenStart + 1);
		if (close === -1) return false;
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
				if (reserved === Token.Esac) token = reserved;
			}
			setSpanToken(out, token, tokenStart, wordEnd, raw);
			out.keywordEligible = keywordEligible;
			return;
		}
		let value = null;
		if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
			const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
			if (!quoted || nextCh === 60 || nextCh === 62) value = this.wordValueOf(tokenStart, wordEnd);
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
				if (wordLen === 2 && src.charCodeAt(tokenStart) === 91 && src.charCodeAt(tokenStart + 1) === 91) {
					setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
					return;
				}
			} else if (value !== null && value.length > 0) {
				const fc = value.charCodeAt(0);
				if (fc >= 97 && fc <= 122 && value.length <= 8 || fc === 33 || fc === 123 || fc === 125) {
					const reserved = RESERVED_WORDS.get(value);
					if (reserved !== void 0) {
						setToken(out, reserved, value, tokenStart, wordEnd);
						return;
					}
				}
				if (fc === 91 && value === "[[") {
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
					if (c === 61) {
						eq = i;
						break;
					}
					if (c === 91) bracket = true;
				}
				if (eq !== -1 || ctx !== LexContext.Declaration && bracket) assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
			}
			if (assignmentState !== void 0) {
				if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
					if (wordEnd < this.srcEnd) {
						if (this._errors !== null) this._errors.length = errorStart;
						this.pos = tokenStart;
						this.readWordText(true, ctx, true);
						if (this.pos > wordEnd) {
							this.classifyWord(out, ctx, tokenStart, errorStart);
							return;
						}
					}
					if (this._errors === null || this._errors.length === errorStart) this.errors.push({
						message: "unterminated array subscript",
						pos: src.indexOf("[", tokenStart)
					});
				}
				if (isMatchedAssignment(assignmentState)) {
					setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
					if (value !== null) out._value = value;
					out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
					return;
				}
			}
		}
		if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
			if (raw) {
				if (wordLen === 2 && src.charCodeAt(tokenStart) === 93 && src.charCodeAt(tokenStart + 1) === 93) {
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
			if (nc === 60 || nc === 62) {
				if (raw) {
					const fc = src.charCodeAt(tokenStart);
					if (fc >= 48 && fc <= 57 && isAllDigitsRange(src, tokenStart, wordEnd)) {
						const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
						if (this.readRedirection(out, nc, tokenStart)) {
							out.fileDescriptor = fd;
							out.descriptorEnd = wordEnd;
							return;
						}
					}
					if (fc === 123 && src.charCodeAt(wordEnd - 1) === 125 && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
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
		if (value !== null) out._value = value;
		out.keywordEligible = keywordEligible;
	}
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
		if (pos >= len || charType[exitCh] & 1 && !(exitCh === 40 && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === 60 || exitCh === 62) && src.charCodeAt(pos + 1) === 40) && !subscripts) {
			this.pos = pos;
			this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
			this._wordRaw = true;
			this._wordQuoted = false;
			this._wordHasExpansions = false;
			this._wordKeywordEligible = true;
			this._wordAssignmentState = void 0;
			if (this._buildParts) this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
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
					if (c < 128 && charType[c]) break;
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
						assignmentState = assignmentState === 5 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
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
				if (ch === 40 && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
					if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix)) break;
					if (ctx === LexContext.CommandStart && lastValueChar === 33 && keywordEligible && src.charCodeAt(fastStart) === 33 && skipLineContinuations(src, fastStart + 1, len) === pos) break;
					const prefixChar = lastValueChar;
					if (prefixChar === 61 && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos)) break;
					const innerStart = pos + 1;
					const close = prefixChar === 61 ? this.findClosingShellDelimiter(innerStart, len, 41, true) : this.findExtglobEnd(innerStart);
					if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) break;
					if (ctx === LexContext.CommandStart && prefixChar !== 61 && close !== -1 && skipBlanks(src, innerStart, close) === close) break;
					keywordEligible = false;
					const patternEnd = close === -1 ? len : close;
					pos = close === -1 ? len : close + 1;
					if (close === -1) this.errors.push({
						message: "unterminated extended glob",
						pos: innerStart - 2
					});
					lastValueChar = src.charCodeAt(pos - 1);
					if (bt) {
						const eg = "(" + src.slice(innerStart, pos);
						text += eg;
						if (bp && prefixChar !== 61) {
							let prefixPos = innerStart - 2;
							while (src.charCodeAt(prefixPos) === 10 && src.charCodeAt(prefixPos - 1) === 92) prefixPos -= 2;
							if (litBuf.length > 0) {
								const trimmed = litBuf.slice(0, -1);
								if (prefixPos > litStart) parts.push({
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
				if ((ch === 60 || ch === 62) && pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
					const psStart = pos;
					if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
					keywordEligible = false;
					hasExpansions = true;
					this.pos = pos + 2;
					const inner = this.extractBalanced();
					if (this._unbalanced) this.errors.push({
						message: "unterminated process substitution",
						pos: psStart
					});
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
							parts.push(this.processSubstitution(psStart, raw, ch === 60 ? "<" : ">", inner));
							litStart = pos;
						}
					}
					continue;
				}
				break;
			}
			if (ch === 92) {
				pos++;
				if (pos < len) {
					if (src.charCodeAt(pos) === 10) {
						pos++;
						valueIsRaw = false;
					} else {
						if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
						quoted = true;
						keywordEligible = false;
						valueIsRaw = false;
						lastValueChar = src.charCodeAt(pos);
						if (bt) {
							text += src[pos];
							if (bp) litBuf += src[pos];
						}
						pos++;
					}
				} else {
					if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
					quoted = true;
					keywordEligible = false;
					lastValueChar = 92;
					if (bt) {
						text += "\\";
						if (bp) litBuf += "\\";
					}
				}
				continue;
			}
			if (ch === 39) {
				const sqStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				quoted = true;
				keywordEligible = false;
				valueIsRaw = false;
				pos++;
				const start = pos;
				while (pos < len && src.charCodeAt(pos) !== 39) pos++;
				if (pos > start) lastValueChar = src.charCodeAt(pos - 1);
				const value = bt ? src.slice(start, pos) : "";
				if (bt) text += value;
				if (pos < len) pos++;
				else this.errors.push({
					message: "unterminated single quote",
					pos: start - 1
				});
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
					parts.push({
						type: "SingleQuoted",
						pos: sqStart,
						end: pos,
						value,
						text: src.slice(sqStart, pos)
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 34) {
				const dqStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				quoted = true;
				keywordEligible = false;
				valueIsRaw = false;
				pos++;
				this.pos = pos;
				this.readDoubleQuoted();
				pos = this.pos;
				if (this._dqEnd > dqStart + 1) lastValueChar = src.charCodeAt(this._dqEnd - 1);
				if (this._dqHasExpansions) hasExpansions = true;
				if (bt) text += this._dqText;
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
						parts: this._dqParts ?? [{
							type: "Literal",
							pos: dqStart + 1,
							end: this._dqEnd,
							value: this._dqText,
							text: src.slice(dqStart + 1, this._dqEnd)
						}]
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 36) {
				keywordEligible = false;
				const dollarStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
				if (next === 39 || next === 34) quoted = true;
				this.pos = pos;
				this.readDollar();
				pos = this.pos;
				if (!this._resultIsRaw) valueIsRaw = false;
				if (pos > dollarStart) lastValueChar = src.charCodeAt(pos - 1);
				if (this._resultHasExpansion) hasExpansions = true;
				if (bt) text += this._resultText;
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
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
				keywordEligible = false;
				const btStart = pos;
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				this.pos = pos;
				this.readBacktickExpansion();
				pos = this.pos;
				valueIsRaw = false;
				lastValueChar = src.charCodeAt(pos - 1);
				hasExpansions = true;
				if (bt) text += this._resultText;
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
			if (ch === 123) {
				if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE) assignmentState = ASSIGNMENT_INVALID;
				const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
				const braceEnd = first <= 32 || first === 125 ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = new Map()));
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
				lastValueChar = 123;
				if (bt) {
					text += "{";
					if (bp) litBuf += "{";
				}
				pos++;
				continue;
			}
			pos++;
		}
		if (bp && pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: pos,
			value: litBuf,
			text: src.slice(litStart, pos)
		});
		this.pos = pos;
		this._wordText = text;
		this._wordRaw = valueIsRaw;
		this._wordQuoted = quoted;
		this._wordHasExpansions = hasExpansions;
		this._wordKeywordEligible = keywordEligible;
		this._wordAssignmentState = assignmentState;
		if (bp) {
			this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
			if (hasGlobs && ctx !== LexContext.ArrayElement) this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
		}
	}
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
			if (ch === 92) {
				pos++;
				if (pos < len) {
					if (src.charCodeAt(pos) === 10) pos++;
					else {
						const next = src.charCodeAt(pos);
						if (insideDoubleQuotes && next !== 36 && next !== 96 && next !== 34 && next !== 92 && next !== 125) {
							text += "\\";
							if (bp) litBuf += "\\";
							preserveLiteral = true;
						}
						const escaped = src[pos++];
						text += escaped;
						if (bp) litBuf += escaped;
					}
				}
				continue;
			}
			if (ch === 39 && !insideDoubleQuotes) {
				const sqStart = pos;
				pos++;
				const start = pos;
				while (pos < len && src.charCodeAt(pos) !== 39) pos++;
				const value = src.slice(start, pos);
				text += value;
				if (pos < len) pos++;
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
					parts.push({
						type: "SingleQuoted",
						pos: sqStart,
						end: pos,
						value,
						text: src.slice(sqStart, pos)
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 34) {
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
						parts: this._dqParts ?? [{
							type: "Literal",
							pos: dqStart + 1,
							end: this._dqEnd,
							value: this._dqText,
							text: src.slice(dqStart + 1, this._dqEnd)
						}]
					});
					litStart = pos;
				}
				continue;
			}
			if (ch === 36 && !(singleQuoted && src.charCodeAt(pos + 1) === 39)) {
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
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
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
			if (!insideDoubleQuotes && !arithmetic && (ch === 60 || ch === 62) && pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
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
					parts.push(this.processSubstitution(psStart, raw, ch === 60 ? "<" : ">", inner));
					litStart = pos;
				}
				continue;
			}
			if (ch === 39) singleQuoted = !singleQuoted;
			text += src[pos];
			if (bp) {
				litBuf += src[pos];
				if (globs && (ch === 42 || ch === 63 || ch === 91)) hasGlobs = true;
			}
			pos++;
		}
		if (bp && pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: pos,
			value: litBuf,
			text: src.slice(litStart, pos)
		});
		this.pos = pos;
		this._wordText = text;
		this._wordRaw = false;
		this._wordQuoted = false;
		this._wordHasExpansions = false;
		this._wordKeywordEligible = false;
		if (bp) {
			this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
			if (hasGlobs) this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
		}
	}
	subFieldParts(start, end) {
		if (this._nestingDepth >= 256) return void 0;
		return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
	}
	parseSubFieldWord(start, end, context = "word", arithmetic = false) {
		if (start >= end) return new WordImpl("", start, start);
		if (this._nestingDepth >= 256) return new WordImpl(this.src.slice(start, end), start, end);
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
		if (this._buildParts) word.parts = this._wordParts ?? void 0;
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
		while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== 39) this.pos++;
		if (this.pos < this.srcEnd) this.pos++;
	}
	skipAnsiCQuoted() {
		const quotePos = this.pos - 1;
		const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
		this.pos = result.end;
		if (!result.closed) this.errors.push({
			message: "unterminated ANSI-C quote",
			pos: quotePos
		});
	}
	skipDQ() {
		const src = this.src;
		const len = this.srcEnd;
		this._unbalanced = false;
		if (this._nestingDepth < 256) while (this.pos < len) {
			const ch = src.charCodeAt(this.pos);
			if (ch === 34) {
				this.pos++;
				return;
			}
			if (ch === 92) {
				this.pos = Math.min(this.pos + 2, len);
				continue;
			}
			if (ch === 96) break;
			if (ch === 36) {
				const next = src.charCodeAt(this.pos + 1);
				if (next === 40 || next === 123 || next === 36) break;
			}
			this.pos++;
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
				if (c === 34) {
					this._dqText = bt ? src.slice(contentStart, p) : "";
					this._dqEnd = p;
					this.pos = p + 1;
					this._dqHasExpansions = false;
					this._dqParts = null;
					return;
				}
				if (c === 36 || c === 96 || c === 92) break;
				p++;
			}
		}
		let text = "";
		let parts = null;
		let litBuf = "";
		let litStart = bp ? this.pos : 0;
		while (this.pos < len && src.charCodeAt(this.pos) !== 34) {
			const runStart = this.pos;
			while (this.pos < len) {
				const c = src.charCodeAt(this.pos);
				if (c === 34 || c === 92 || c === 36 || c === 96) break;
				this.pos++;
			}
			if (bt && this.pos > runStart) {
				const chunk = src.slice(runStart, this.pos);
				text += chunk;
				if (bp) litBuf += chunk;
			}
			if (this.pos >= len || src.charCodeAt(this.pos) === 34) break;
			const ch = src.charCodeAt(this.pos);
			if (ch === 92) {
				this.pos++;
				if (this.pos < len) {
					const next = src.charCodeAt(this.pos);
					if (next === 10) {
						this.pos++;
						continue;
					}
					if (bt) {
						if (unescapeAll || next === 36 || next === 96 || next === 34 || next === 92) {
							const c = src[this.pos];
							text += c;
							if (bp) litBuf += c;
						} else {
							const pair = "\\" + src[this.pos];
							text += pair;
							if (bp) litBuf += pair;
						}
					}
					this.pos++;
				}
				continue;
			}
			if (ch === 36) {
				const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (afterDollar === 34 || afterDollar === 39) {
					if (bt) {
						text += "$";
						if (bp) litBuf += "$";
					}
					this.pos++;
					continue;
				}
				const expStart = this.pos;
				this.readDollar(true);
				if (bt) text += this._resultText;
				if (this._resultHasExpansion) hasExpansions = true;
				if (bp) {
					const rp = this._resultPart;
					if (rp && isDQChild(rp)) {
						if (!parts) parts = [];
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
					} else litBuf += this._resultText;
				}
				continue;
			}
			if (ch === 96) {
				const btStart = this.pos;
				this.readBacktickExpansion(true);
				if (bt) text += this._resultText;
				hasExpansions = true;
				if (bp && this._resultPart && isDQChild(this._resultPart)) {
					if (!parts) parts = [];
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
		if (bp && parts && this.pos > litStart) parts.push({
			type: "Literal",
			pos: litStart,
			end: this.pos,
			value: litBuf,
			text: src.slice(litStart, this.pos)
		});
		this._dqEnd = this.pos;
		if (this.pos < len) this.pos++;
		else this.errors.push({
			message: "unterminated double quote",
			pos: contentStart - 1
		});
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
		if (logicalPos > this.pos && src.charCodeAt(logicalPos) === 40 && src.charCodeAt(logicalPos + 1) !== 40) this.pos = logicalPos;
		const ch = src.charCodeAt(this.pos);
		if (ch === 40) {
			if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				const savedPos = this.pos;
				const savedErrors = this.errors.length;
				this.readArithmeticExpansion(dollarPos);
				if (!this._notArithmetic) return;
				this.errors.length = savedErrors;
				this.pos = savedPos;
			}
			this.readCommandSubstitution(dollarPos);
			return;
		}
		if (ch === 123) {
			const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
			if (after === 32 || after === 9 || after === 10) {
				this.readBraceCommandSubstitution();
				return;
			}
			if (after === 124) {
				this.readValueSubstitution();
				return;
			}
			this.readParameterExpansion(insideDoubleQuotes);
			return;
		}
		if (ch === 39) {
			this.pos++;
			if (bt) {
				const value = this.readAnsiCQuoted();
				this._resultText = value;
				this._resultPart = this._buildParts ? {
					type: "AnsiCQuoted",
					pos: dollarPos,
					end: this.pos,
					text: src.slice(dollarPos, this.pos),
					value
				} : void 0;
			} else {
				this.skipAnsiCQuoted();
				this._resultText = "";
				this._resultPart = void 0;
			}
			this._resultIsRaw = false;
			this._resultHasExpansion = false;
			return;
		}
		if (ch === 34) {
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
					parts: this._dqParts ?? [{
						type: "Literal",
						pos: dollarPos + 2,
						end: this._dqEnd,
						value: this._dqText,
						text: src.slice(dollarPos + 2, this._dqEnd)
					}]
				};
			} else this._resultPart = void 0;
			return;
		}
		if (ch === 64 || ch === 42 || ch === 35 || ch === 63 || ch === 45 || ch === 36 || ch === 33 || ch >= 48 && ch <= 57) {
			this.pos++;
			const text = bt ? src.slice(this.pos - 2, this.pos) : "";
			this._resultText = text;
			this._resultIsRaw = true;
			this._resultHasExpansion = false;
			this._resultPart = this._buildParts ? {
				type: "SimpleExpansion",
				pos: dollarPos,
				end: this.pos,
				text
			} : void 0;
			return;
		}
		if (ch < 128 && isIdChar[ch] & 1) {
			const namePos = this.pos - 1;
			while (this.pos < len) {
				const c = src.charCodeAt(this.pos);
				if (c < 128 && isIdChar[c] & 2) this.pos++;
				else break;
			}
			const text = bt ? src.slice(namePos, this.pos) : "";
			this._resultText = text;
			this._resultIsRaw = true;
			this._resultHasExpansion = false;
			this._resultPart = this._buildParts ? {
				type: "SimpleExpansion",
				pos: dollarPos,
				end: this.pos,
				text
			} : void 0;
			return;
		}
		if (ch === 91) {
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
			if (this._errors !== null) this._errors.length = errorCount;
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
			if (c === 92) this.pos += this.pos + 1 < len ? 2 : 1;
			else if (c === 39) {
				this.pos++;
				this.skipSQ();
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
			} else if (c === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
			} else if (c === 36 && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === 40 && src.charCodeAt(this.pos + 2) !== 40) {
				const dollarPos = this.pos;
				this.pos += 2;
				this.extractBalanced();
				if (this._unbalanced) this.errors.push({
					message: "unterminated command substitution",
					pos: dollarPos
				});
			} else if (c === 36 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 123) {
				const close = this.findClosingBrace(this.pos + 2, len);
				this.pos = close === -1 ? len : close + 1;
			} else if ((c === 60 || c === 62) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) {
				this.pos += 2;
				this.extractBalanced();
			} else if (c === 40) {
				if (src.charCodeAt(this.pos - 1) === 36 && src.charCodeAt(this.pos + 1) === 40) {
					if (depth === 1) parentParenDepth = parenDepth;
					else (parenDepths ?? (parenDepths = [])).push(parenDepth);
					depth++;
					parenDepth = 0;
					if (depth + this._nestingDepth > 256 && !reported) {
						this.errors.push({
							message: "maximum arithmetic expansion nesting depth exceeded",
							pos: this.pos - 1
						});
						reported = true;
					}
					this.pos += 2;
				} else {
					if (++parenDepth + depth - 1 + this._nestingDepth > 256 && !reported) {
						this.errors.push({
							message: "maximum arithmetic expression nesting depth exceeded",
							pos: this.pos
						});
						reported = true;
					}
					this.pos++;
				}
			} else if (c === 41 && parenDepth > 0) {
				parenDepth--;
				this.pos++;
			} else if (c === 41 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 41) {
				if (--depth === 0) {
					this.pos += 2;
					break;
				}
				parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
				this.pos += 2;
			} else if (c === 41 && depth === 1) {
				this._notArithmetic = true;
				return "";
			} else this.pos++;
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
		if (this._notArithmetic) return;
		if (this._arithUnterminated) this.errors.push({
			message: "unterminated arithmetic expansion",
			pos: dollarPos
		});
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
		if (this._arithUnterminated) this.errors.push({
			message: "unterminated arithmetic command",
			pos: tokenStart
		});
		setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
	}
	readCommandSubstitution(dollarPos) {
		const openPos = this.pos;
		this.pos++;
		const inner = this.extractBalanced();
		if (this._unbalanced) this.errors.push({
			message: "unterminated command substitution",
			pos: dollarPos
		});
		const bt = this._buildParts || this._buildValue;
		const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
		const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
		this._resultText = text;
		this._resultIsRaw = openPos === dollarPos + 1;
		this._resultHasExpansion = true;
		if (this._buildParts) this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
		else this._resultPart = void 0;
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
			if (c === 123) depth++;
			else if (c === 125) {
				if (--depth === 0) {
					this.pos++;
					break;
				}
			} else if (c === 39) {
				this.pos++;
				this.skipSQ();
				continue;
			} else if (c === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			} else if (c === 92) this.pos++;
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
			} else this._resultPart = void 0;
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
			while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
				if (src.charCodeAt(this.pos) === 92 && this.pos + 1 < len) this.pos++;
				this.pos++;
			}
			if (this.pos < len) this.pos++;
			else this.errors.push({
				message: "unterminated backtick",
				pos: start - 1
			});
			this._resultText = "";
			this._resultIsRaw = false;
			this._resultHasExpansion = true;
			this._resultPart = void 0;
			return;
		}
		let inner = "";
		let hasEscapes = false;
		while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
			if (src.charCodeAt(this.pos) === 92) {
				hasEscapes = true;
				break;
			}
			this.pos++;
		}
		if (!hasEscapes) inner = src.slice(start, this.pos);
		else {
			inner = src.slice(start, this.pos);
			while (this.pos < len && src.charCodeAt(this.pos) !== 96) if (src.charCodeAt(this.pos) === 92) {
				this.pos++;
				if (this.pos < len) {
					const c = src.charCodeAt(this.pos);
					if (c === 36 || c === 96 || c === 92 || insideDoubleQuotes && c === 34) inner += src[this.pos];
					else inner += "\\" + src[this.pos];
					this.pos++;
				}
			} else {
				const runStart = this.pos;
				while (this.pos < len) {
					const c = src.charCodeAt(this.pos);
					if (c === 96 || c === 92) break;
					this.pos++;
				}
				inner += src.slice(runStart, this.pos);
			}
		}
		if (this.pos < len) this.pos++;
		else this.errors.push({
			message: "unterminated backtick",
			pos: start - 1
		});
		const text = src.slice(start - 1, this.pos);
		this._resultText = inner;
		this._resultHasExpansion = true;
		if (this._buildParts) this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
		else this._resultPart = void 0;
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
			if (ch === 36) {
				const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
				if (next === 123) {
					depth++;
					if (this._nestingDepth + depth > 256 && !reported) {
						this.errors.push({
							message: "maximum parameter expansion nesting depth exceeded",
							pos: this.pos
						});
						reported = true;
					}
					this.pos += 2;
					continue;
				}
				if (next === 36) {
					this.pos += 2;
					continue;
				}
				if (next === 40) {
					const dollarPos = this.pos;
					this.pos += 2;
					this.extractBalanced();
					if (this._unbalanced) this.errors.push({
						message: "unterminated command substitution",
						pos: dollarPos
					});
					continue;
				}
			} else if (ch === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					this.pos++;
				}
				if (this.pos < len) this.pos++;
				continue;
			} else if (ch === 125) {
				if (--depth === 0) {
					this.pos++;
					break;
				}
			} else if (ch === 92) {
				if (this.pos + 1 < len) this.pos++;
			} else if (ch === 39) {
				this.pos++;
				if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === 36) this.skipAnsiCQuoted();
				else this.skipSQ();
				continue;
			} else if (ch === 34) {
				this.pos++;
				this.skipDQ();
				continue;
			}
			this.pos++;
		}
		const closed = depth === 0;
		if (!closed) this.errors.push({
			message: "unterminated parameter expansion",
			pos: start - 1
		});
		const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
		this._resultText = text;
		this._resultIsRaw = true;
		this._resultHasExpansion = false;
		if (this._buildParts) {
			const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
			this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
		} else this._resultPart = void 0;
	}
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
		if (ilen === 0) return result;
		const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
		const closeBracket = (start) => {
			const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
			return close === -1 ? -1 : close - innerStart;
		};
		let i = 0;
		if (ilen > 1 && inner.charCodeAt(0) === 33) {
			result.prefix = "!";
			i = 1;
		}
		if (ilen > 1 && inner.charCodeAt(0) === 35) {
			const nameEnd = this.scanParamName(inner, 1);
			let parameterEnd = nameEnd;
			let indexEnd = -1;
			if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === 91) {
				indexEnd = closeBracket(parameterEnd + 1);
				if (indexEnd !== -1) parameterEnd = indexEnd + 1;
			}
			if (nameEnd > 1 && parameterEnd === ilen) {
				result.prefix = "#";
				result.parameter = inner.slice(1, nameEnd);
				result.parameterPos = innerStart + 1;
				result.parameterEnd = innerStart + nameEnd;
				if (indexEnd !== -1) result.index = sub(nameEnd + 1, indexEnd, "embedded");
				return result;
			}
		}
		const nameStart = i;
		i = this.scanParamName(inner, i);
		result.parameter = inner.slice(nameStart, i);
		result.parameterPos = innerStart + nameStart;
		result.parameterEnd = innerStart + i;
		if (i < ilen && inner.charCodeAt(i) === 91) {
			const closeB = closeBracket(i + 1);
			if (closeB !== -1) {
				result.index = sub(i + 1, closeB, "embedded");
				i = closeB + 1;
			}
		}
		if (i >= ilen) return result;
		const pos = innerStart + i;
		const end = innerStart + ilen;
		const opChar = inner.charCodeAt(i);
		const nextChar = inner.charCodeAt(i + 1);
		const defaultChar = inner[opChar === 58 ? i + 1 : i];
		if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
			const operandStart = i + (opChar === 58 ? 2 : 1);
			result.operation = {
				type: "Default",
				pos,
				end,
				operatorEnd: innerStart + operandStart,
				operator: opChar === 58 ? `:${defaultChar}` : defaultChar,
				operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
			};
			return result;
		}
		if (opChar === 58) {
			i++;
			const sliceStart = innerStart + i;
			const colonIdx = findUnnested(inner.slice(i), 58, true, (index, quoted) => {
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
		if (opChar === 35 || opChar === 37) {
			const doubled = nextChar === opChar;
			const operator = opChar === 35 ? doubled ? "##" : "#" : doubled ? "%%" : "%";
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
		if (opChar === 47) {
			i++;
			let operator = "/";
			if (nextChar === 47 || nextChar === 35 || nextChar === 37) {
				operator = nextChar === 47 ? "//" : nextChar === 35 ? "/#" : "/%";
				i++;
			}
			let separatorStart = i;
			if (nextChar === 47) {
				separatorStart = skipLineContinuations(inner, i, ilen);
				if (inner.charCodeAt(separatorStart) === 47) separatorStart++;
			}
			const sepIdx = findUnnested(inner.slice(separatorStart), 47);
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
		if (opChar === 94 || opChar === 44) {
			const doubled = nextChar === opChar;
			const operator = opChar === 94 ? doubled ? "^^" : "^" : doubled ? ",," : ",";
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
		if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === 64 || opChar === 42)) {
			result.operation = {
				type: "Names",
				pos,
				end,
				operatorEnd: end,
				operator: opChar === 64 ? "@" : "*"
			};
			return result;
		}
		if (opChar === 64) {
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
		result.operation = {
			type: "Unknown",
			pos,
			end,
			operatorEnd: end,
			operator: inner.slice(i)
		};
		return result;
	}
	findNestedShellEnd(start, end, quoted) {
		const ch = this.src.charCodeAt(start);
		if (ch === 96) {
			let pos = start + 1;
			while (pos < end) {
				const current = this.src.charCodeAt(pos);
				if (current === 92) {
					pos += 2;
					continue;
				}
				pos++;
				if (current === 96) return pos;
			}
			return end;
		}
		let close;
		if (ch === 36) {
			const next = start + 1;
			if (next < end && this.src.charCodeAt(next) === 123) close = this.findClosingBrace(next + 1, end);
			else {
				const open = skipLineContinuations(this.src, next, end);
				if (open >= end || this.src.charCodeAt(open) !== 40) return start;
				close = this.findClosingParenthesis(open + 1, end);
			}
		} else {
			const open = start + 1;
			if (quoted || ch !== 60 && ch !== 62 || open >= end || this.src.charCodeAt(open) !== 40) return start;
			close = this.findClosingParenthesis(open + 1, end);
		}
		return close === -1 ? end : close + 1;
	}
	scanParamName(s, start) {
		let i = start;
		if (i >= s.length) return i;
		const c = s.charCodeAt(i);
		if (c === 64 || c === 42 || c === 35 || c === 63 || c === 45 || c === 36 || c === 33) return i + 1;
		if (c >= 48 && c <= 57) {
			while (i < s.length && s.charCodeAt(i) >= 48 && s.charCodeAt(i) <= 57) i++;
			return i;
		}
		if (c >= 97 && c <= 122 || c >= 65 && c <= 90 || c === 95) {
			i++;
			while (i < s.length) {
				const ch = s.charCodeAt(i);
				if (ch >= 97 && ch <= 122 || ch >= 65 && ch <= 90 || ch >= 48 && ch <= 57 || ch === 95) i++;
				else break;
			}
		}
		return i;
	}
	readAnsiCQuoted() {
		const quotePos = this.pos - 1;
		const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
		this.pos = result.end;
		if (!result.closed) this.errors.push({
			message: "unterminated ANSI-C quote",
			pos: quotePos
		});
		return result.value;
	}
	extractBalanced(useGrammar = true, quoteOnly = false) {
		const src = this.src;
		const len = this.srcEnd;
		const bt = this._buildParts || this._buildValue;
		let depth = quoteOnly ? 0 : 1;
		const start = this.pos;
		this._unbalanced = false;
		const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
		if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < 256) {
			this.pos = knownEnd;
			return bt ? src.slice(start, knownEnd - 1) : "";
		}
		let wordStart = true;
		while (!quoteOnly && this.pos < len) {
			const c = src.charCodeAt(this.pos);
			if (c === 41) {
				const result = bt ? src.slice(start, this.pos) : "";
				this.pos++;
				return result;
			} else if (c === 40 || c === 92 || c === 39 || c === 34 || c === 96 || c === 36 && (src.charCodeAt(this.pos + 1) === 39 || src.charCodeAt(this.pos + 1) === 36 || src.charCodeAt(this.pos + 1) === 123)) break;
			else if (c === 35 && wordStart) break;
			else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) break;
			else {
				if (c === 60 && this.pos + 1 < len) {
					const next = src.charCodeAt(this.pos + 1);
					if (next === 60 || next === 92) break;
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
		let arithExtent = start >= 2 && src.charCodeAt(start) === 40 && src.charCodeAt(start - 1) === 40 && src.charCodeAt(start - 2) === 36;
		let substitutions = 0;
		let reported = false;
		const quotes = quoteOnly ? [{
			close: 34,
			depth: 0
		}] : [];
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
			const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
			if (quote !== void 0 && quote.depth === depth) {
				let commandOpen = false;
				if (ch === 92) {
					this.pos = Math.min(this.pos + 2, len);
					continue;
				}
				if (ch === quote.close) {
					quotes.pop();
					if (ch === 34) quotedDepth--;
					else parameterDepth--;
					this.pos++;
					if (quoteOnly && depth === 0 && quotes.length === 0) return "";
					continue;
				}
				if (ch === 34) {
					quotes.push({
						close: 34,
						depth
					});
					quotedDepth++;
				} else if (ch === 39 && quote.close === 125) {
					this.pos++;
					this.skipSQ();
					continue;
				} else if (ch === 96) {
					this.pos++;
					while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
						if (src.charCodeAt(this.pos) === 92) this.pos++;
						if (this.pos < len) this.pos++;
					}
					if (this.pos < len) this.pos++;
					continue;
				} else if (ch === 36) {
					const next = src.charCodeAt(this.pos + 1);
					if (next === 39 && quote.close === 125) {
						this.pos += 2;
						this.skipAnsiCQuoted();
						continue;
					}
					if (next === 123) {
						quotes.push({
							close: 125,
							depth
						});
						parameterDepth++;
						this.pos++;
					} else if (next === 40) {
						this.pos++;
						ch = 40;
						commandOpen = true;
					} else if (next === 36) {
						this.pos += src.charCodeAt(this.pos + 2) === 40 ? 1 : 2;
						continue;
					}
				}
				if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > 256) {
					this.errors.push({
						message: "maximum word nesting depth exceeded",
						pos: this.pos
					});
					reported = true;
				}
				if (!commandOpen) {
					this.pos++;
					while (this.pos < len) {
						const c = src.charCodeAt(this.pos);
						if (c === 92 || c === 34 || c === 36 || c === 96 || c === 125 || c === 39) break;
						this.pos++;
					}
					continue;
				}
			}
			if (ch === 35 && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < 256 && skipBlanks(src, lastParenEnd, len) === this.pos) {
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
					ch = 41;
				}
			}
			if (ch === 40) {
				const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
				const commandDollarPos = prev === 36 ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
				const wordParen = commandDollarPos !== -1 || prev === 60 || prev === 62 || prev === 61 || prev === 64 || prev === 63 || prev === 42 || prev === 43 || prev === 33 || prev === 40 && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
				const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== 40 || (prev === 60 || prev === 62) && arithBase < 0 && !arithExtent;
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
				if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === 40) arithBase = depth;
				if (commandDollarPos !== -1) {
					if (script) substitutions++;
					else (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
					if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > 256 && !reported) {
						this.errors.push({
							message: "maximum command substitution nesting depth exceeded",
							pos: commandDollarPos
						});
						reported = true;
					}
				}
				continuedDollarPos = -1;
				continuedParenPos = -1;
				depth++;
				if (caseDepth > 0) caseParens++;
				this.pos++;
			} else if (ch === 41) {
				if (caseDepth > 0 && caseParens === 0) {
					this.pos++;
					wordStart = true;
				} else {
					if (caseDepth > 0) caseParens--;
					depth--;
					if (depth === 0 && !quoteOnly) {
						const result = bt ? src.slice(start, this.pos) : "";
						this.pos++;
						return result;
					}
					if (depth <= arithBase) arithBase = -1;
					if (arithmeticOpens !== void 0) while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth) arithmeticOpens.pop();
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
			} else if (ch === 92) {
				if (this.pos > start && src.charCodeAt(this.pos - 1) === 36) {
					const logicalPos = skipLineContinuations(src, this.pos, len);
					if (logicalPos > this.pos && src.charCodeAt(logicalPos) === 40 && src.charCodeAt(logicalPos + 1) !== 40) {
						continuedDollarPos = this.pos - 1;
						continuedParenPos = logicalPos;
					}
				}
				this.pos++;
				if (this.pos < len) {
					if (src.charCodeAt(this.pos) !== 10) wordStart = false;
					this.pos++;
				}
				escapedEnd = this.pos;
			} else if (ch === 36) {
				const next = src.charCodeAt(++this.pos);
				if (next === 39) {
					this.pos++;
					this.skipAnsiCQuoted();
				} else if (next === 36) this.pos++;
				else if (next === 123 && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
					quotes.push({
						close: 125,
						depth
					});
					parameterDepth++;
					this.pos++;
				}
				wordStart = false;
			} else if (ch === 39) {
				this.pos++;
				this.skipSQ();
				wordStart = false;
			} else if (ch === 34) {
				quotes.push({
					close: 34,
					depth
				});
				quotedDepth++;
				this.pos++;
				wordStart = false;
			} else if (ch === 96) {
				this.pos++;
				while (this.pos < len && src.charCodeAt(this.pos) !== 96) {
					if (src.charCodeAt(this.pos) === 92) this.pos++;
					if (this.pos < len) this.pos++;
				}
				if (this.pos < len) this.pos++;
				wordStart = false;
			} else if (ch === 60 && arithBase < 0) {
				const second = skipLineContinuations(src, this.pos + 1, len);
				if (second >= len || src.charCodeAt(second) !== 60) {
					this.pos++;
					wordStart = true;
					continue;
				}
				const op = this.readHereOperator(second);
				if (op !== "<<<") {
					this.skipSpacesAndTabs();
					this.readHereDocDelimiter();
					if (this._hereDelim || this._hereQuoted) (pendingDelims ?? (pendingDelims = [])).push({
						delimiter: this._hereDelim,
						strip: op === "<<-",
						quoted: this._hereQuoted
					});
				}
				wordStart = false;
			} else if (ch === 10 && pendingDelims) {
				this.pos++;
				for (const hd of pendingDelims) this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
				pendingDelims = null;
				wordStart = true;
			} else if (ch === 35 && arithBase < 0 && !arithExtent && wordStart) while (this.pos < len && src.charCodeAt(this.pos) !== 10) this.pos++;
			else {
				const wStart = this.pos;
				while (this.pos < len) {
					const wc = src.charCodeAt(this.pos);
					if (wc < 128 && charType[wc]) break;
					this.pos++;
				}
				if (this.pos > wStart) {
					if (this.pos - wStart === 4 && wordStart && arithBase < 0 && !arithExtent) {
						const c0 = src.charCodeAt(wStart);
						if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
							if (opensCaseStatement(src, this.pos, len)) caseDepth++;
							else argumentCases++;
						} else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
							if (argumentCases > 0) argumentCases--;
							else if (caseDepth > 0 && --caseDepth === 0) caseParens = 0;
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
		if (useGrammar && !quoteOnly && this._nestingDepth < 256) {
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
		if (quoteOnly && scripts !== void 0 && scripts.length > 0) this.errors.push({
			message: "unterminated command substitution",
			pos: scripts[0].dollar
		});
		return bt ? src.slice(start, this.pos) : "";
	}
};
// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
	switch (op) {
		case ",": return 1;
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
		case "^=": return 2;
		case "||": return 4;
		case "&&": return 5;
		case "|": return 6;
		case "^": return 7;
		case "&": return 8;
		case "==":
		case "!=": return 9;
		case "<":
		case "<=":
		case ">":
		case ">=": return 10;
		case "<<":
		case ">>": return 11;
		case "+":
		case "-": return 12;
		case "*":
		case "/":
		case "%": return 13;
		case "**": return 14;
		case "?": return 3;
		default: return -1;
	}
}
function trimEnd(src, start, end) {
	while (end > start) {
		const c = src.charCodeAt(end - 1);
		if (c !== 32 && c !== 9 && c !== 10) break;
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
		case "**": return true;
		default: return false;
	}
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
	let pos = 0;
	const len = src.length;
	const initialWordCount = collector?.embeddedWords.length ?? 0;
	function makeWord(start, end, embedded = false) {
		const node = {
			type: "ArithmeticWord",
			pos: start + offset,
			end: end + offset,
			value: src.slice(start, end),
			parts: void 0
		};
		if (embedded) collector?.embeddedWords.push(node);
		return node;
	}
	function skipWS() {
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c === 32 || c === 9 || c === 10) pos++;
			else break;
		}
	}
	function tryReadBinOp() {
		if (pos >= len) return null;
		const c = src.charCodeAt(pos);
		const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
		const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
		switch (c) {
			case 44:
				pos++;
				return ",";
			case 61:
				if (nc === 61) {
					pos += 2;
					return "==";
				}
				pos++;
				return "=";
			case 33:
				if (nc === 61) {
					pos += 2;
					return "!=";
				}
				return null;
			case 60:
				if (nc === 60) {
					if (nnc === 61) {
						pos += 3;
						return "<<=";
					}
					pos += 2;
					return "<<";
				}
				if (nc === 61) {
					pos += 2;
					return "<=";
				}
				pos++;
				return "<";
			case 62:
				if (nc === 62) {
					if (nnc === 61) {
						pos += 3;
						return ">>=";
					}
					pos += 2;
					return ">>";
				}
				if (nc === 61) {
					pos += 2;
					return ">=";
				}
				pos++;
				return ">";
			case 43:
				if (nc === 61) {
					pos += 2;
					return "+=";
				}
				if (nc === 43) return null;
				pos++;
				return "+";
			case 45:
				if (nc === 61) {
					pos += 2;
					return "-=";
				}
				if (nc === 45) return null;
				pos++;
				return "-";
			case 42:
				if (nc === 42) {
					pos += 2;
					return "**";
				}
				if (nc === 61) {
					pos += 2;
					return "*=";
				}
				pos++;
				return "*";
			case 47:
				if (nc === 61) {
					pos += 2;
					return "/=";
				}
				pos++;
				return "/";
			case 37:
				if (nc === 61) {
					pos += 2;
					return "%=";
				}
				pos++;
				return "%";
			case 124:
				if (nc === 124) {
					pos += 2;
					return "||";
				}
				if (nc === 61) {
					pos += 2;
					return "|=";
				}
				pos++;
				return "|";
			case 38:
				if (nc === 38) {
					pos += 2;
					return "&&";
				}
				if (nc === 61) {
					pos += 2;
					return "&=";
				}
				pos++;
				return "&";
			case 94:
				if (nc === 61) {
					pos += 2;
					return "^=";
				}
				pos++;
				return "^";
			case 63:
				pos++;
				return "?";
			default: return null;
		}
	}
	function skipTruncatedUnary() {
		skipWS();
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c !== 33 && c !== 126 && c !== 43 && c !== 45) break;
			if (src.charCodeAt(pos + 1) === 61) break;
			pos++;
			skipWS();
		}
		if (src.charCodeAt(pos) === 40) {
			let groups = 1;
			pos++;
			while (pos < len && groups > 0) {
				const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
				if (wordEnd > pos + offset) {
					pos = wordEnd - offset;
					continue;
				}
				const c = src.charCodeAt(pos++);
				if (c === 40) groups++;
				else if (c === 41) groups--;
			}
		} else if (pos < len && src.charCodeAt(pos) !== 41 && src.charCodeAt(pos) !== 58) parseAtom(0);
		skipWS();
		const c = src.charCodeAt(pos);
		if ((c === 43 || c === 45) && src.charCodeAt(pos + 1) === c) pos += 2;
	}
	function recoverExpression(minPrec) {
		skipWS();
		const start = pos;
		if (start === len) return makeWord(start, start);
		const wordCount = collector?.embeddedWords.length ?? 0;
		let ternaries = 0;
		for (;;) {
			skipTruncatedUnary();
			skipWS();
			if (src.charCodeAt(pos) === 58 && ternaries > 0) {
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
			if (op === "?") ternaries++;
		}
		if (collector) collector.embeddedWords.length = wordCount;
		return makeWord(start, trimEnd(src, start, pos));
	}
	function parseBinExpr(minPrec, depth) {
		if (depth > 256) return recoverExpression(minPrec);
		let left = parseUnaryExpr(depth);
		while (true) {
			skipWS();
			if (pos >= len) break;
			const saved = pos;
			const op = tryReadBinOp();
			if (!op) break;
			if (op === "?") {
				if (opPrec(op) < minPrec) {
					pos = saved;
					break;
				}
				const consequent = parseBinExpr(1, depth + 1);
				skipWS();
				if (pos < len && src.charCodeAt(pos) === 58) pos++;
				const alternate = parseBinExpr(3, depth + 1);
				left = {
					type: "ArithmeticTernary",
					pos: left.pos,
					end: alternate.end,
					test: left,
					consequent,
					alternate
				};
				continue;
			}
			const prec = opPrec(op);
			if (prec < minPrec) {
				pos = saved;
				break;
			}
			const right = parseBinExpr(opRightAssoc(op) ? prec : prec + 1, depth + 1);
			left = {
				type: "ArithmeticBinary",
				pos: left.pos,
				end: right.end,
				operator: op,
				left,
				right
			};
		}
		return left;
	}
	function parseUnaryExpr(depth) {
		skipWS();
		if (depth > 256) return recoverExpression(15);
		if (pos >= len) return makeWord(pos, pos);
		const start = pos;
		const c = src.charCodeAt(pos);
		const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
		if (c === 43 && nc === 43) {
			pos += 2;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "++",
				operand,
				prefix: true
			};
		}
		if (c === 45 && nc === 45) {
			pos += 2;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "--",
				operand,
				prefix: true
			};
		}
		if (c === 33) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "!",
				operand,
				prefix: true
			};
		}
		if (c === 126) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "~",
				operand,
				prefix: true
			};
		}
		if (c === 43 && nc !== 43 && nc !== 61) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "+",
				operand,
				prefix: true
			};
		}
		if (c === 45 && nc !== 45 && nc !== 61) {
			pos++;
			const operand = parseUnaryExpr(depth + 1);
			return {
				type: "ArithmeticUnary",
				pos: start + offset,
				end: operand.end,
				operator: "-",
				operand,
				prefix: true
			};
		}
		return parsePostfixExpr(depth);
	}
	function parsePostfixExpr(depth) {
		const operand = parseAtom(depth);
		skipWS();
		if (pos + 1 < len) {
			const c = src.charCodeAt(pos);
			const nc = src.charCodeAt(pos + 1);
			if (c === 43 && nc === 43) {
				pos += 2;
				return {
					type: "ArithmeticUnary",
					pos: operand.pos,
					end: pos + offset,
					operator: "++",
					operand,
					prefix: false
				};
			}
			if (c === 45 && nc === 45) {
				pos += 2;
				return {
					type: "ArithmeticUnary",
					pos: operand.pos,
					end: pos + offset,
					operator: "--",
					operand,
					prefix: false
				};
			}
		}
		return operand;
	}
	function parseAtom(depth) {
		skipWS();
		if (pos >= len) return makeWord(pos, pos);
		const c = src.charCodeAt(pos);
		if (c === 40) {
			const start = pos;
			pos++;
			const expr = parseBinExpr(0, depth + 1);
			skipWS();
			if (pos < len && src.charCodeAt(pos) === 41) pos++;
			return {
				type: "ArithmeticGroup",
				pos: start + offset,
				end: pos + offset,
				expression: expr
			};
		}
		if (c === 36) {
			const start = pos;
			const wordCount = collector?.embeddedWords.length ?? 0;
			const atom = readDollarAtom();
			const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
			if (wordEnd > pos + offset) {
				if (collector) collector.embeddedWords.length = wordCount;
				pos = wordEnd - offset;
				return makeWord(start, pos, true);
			}
			return atom;
		}
		if (c === 96 || c === 34 || c === 39) {
			const start = pos;
			pos = (collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? start + offset + 1) - offset;
			return makeWord(start, pos, true);
		}
		const start = pos;
		const wordCount = collector?.embeddedWords.length ?? 0;
		const atom = readWordAtom();
		const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
		if (wordEnd > pos + offset) {
			if (collector) collector.embeddedWords.length = wordCount;
			pos = wordEnd - offset;
			return makeWord(start, pos, true);
		}
		return atom;
	}
	function readDollarAtom() {
		const start = pos;
		pos++;
		if (pos >= len) return makeWord(start, pos);
		const c = src.charCodeAt(pos);
		if (c === 40) {
			if (pos + 1 < len && src.charCodeAt(pos + 1) === 40) {
				const expansionEnd = collector?.findArithmeticExpansionEnd(start + offset, offset + len) ?? -1;
				if (expansionEnd !== -1) pos = expansionEnd - offset;
				else {
					pos += 2;
					let depth = 1;
					while (pos < len && depth > 0) if (src.charCodeAt(pos) === 40 && src.charCodeAt(pos + 1) === 40) {
						depth++;
						pos += 2;
					} else if (src.charCodeAt(pos) === 41 && src.charCodeAt(pos + 1) === 41) {
						depth--;
						pos += 2;
					} else pos++;
				}
			} else {
				pos++;
				const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
				if (close !== -1) pos = close - offset + 1;
				else {
					let depth = 1;
					while (pos < len && depth > 0) {
						const ch = src.charCodeAt(pos++);
						if (ch === 40) depth++;
						else if (ch === 41) depth--;
					}
				}
				const text = src.slice(start, pos);
				return collector ? collector.commandExpansion(start + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start + offset, pos + offset, text);
			}
		} else if (c === 123) {
			const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
			if (close !== -1) pos = close - offset + 1;
			else {
				pos++;
				let depth = 1;
				while (pos < len && depth > 0) {
					const ch = src.charCodeAt(pos++);
					if (ch === 123) depth++;
					else if (ch === 125) depth--;
				}
			}
		} else while (pos < len) {
			const ch = src.charCodeAt(pos);
			if (ch >= 97 && ch <= 122 || ch >= 65 && ch <= 90 || ch >= 48 && ch <= 57 || ch === 95) pos++;
			else break;
		}
		return makeWord(start, pos, c === 40 || c === 123);
	}
	function readWordAtom() {
		const start = pos;
		while (pos < len) {
			const c = src.charCodeAt(pos);
			if (c >= 48 && c <= 57 || c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 95 || c === 35) pos++;
			else break;
		}
		if (pos > start && pos < len && src.charCodeAt(pos) === 91) {
			const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
			if (close !== -1) pos = close - offset + 1;
			else {
				pos++;
				let depth = 1;
				while (pos < len && depth > 0) {
					const c = src.charCodeAt(pos);
					if (c === 91) depth++;
					else if (c === 93) depth--;
					pos++;
				}
			}
			return makeWord(start, pos, true);
		}
		if (pos === start) {
			pos++;
			return makeWord(start, pos);
		}
		return makeWord(start, pos);
	}
	skipWS();
	if (pos >= len) return null;
	const start = pos;
	const result = parseBinExpr(0, nestingDepth);
	skipWS();
	if (pos < len) {
		if (collector) collector.embeddedWords.length = initialWordCount;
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
	return lexer.buildWordParts(word.pos) ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
	if (!hasEmbeddedWordStructure(source, word.pos, word.end)) return void 0;
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildEmbeddedWordParts(word.pos, arithmetic) ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildArrayElementParts(word.pos) ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
	const lexer = new Lexer(source, word.pos, word.end, false, context);
	lexer._nestingDepth = depth;
	return lexer.buildHereDocParts(word.pos, word.end) ?? void 0;
}
// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
	if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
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
	if (embeddedDepth <= 256) for (const node of embeddedWords) node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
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
		if (this.#elements) return this.#elements;
		const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
		lexer._nestingDepth = this.#depth;
		const elements = [];
		while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
			const token = lexer.next(LexContext.ArrayElement);
			if (token.token !== Token.Word && token.token !== Token.Assignment) continue;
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
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			elements: this.elements
		};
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
		if (this.#name === null) this.resolveTarget();
		return this.#append;
	}
	get index() {
		if (this.#name === null) this.resolveTarget();
		return this.#index;
	}
	get value() {
		if (this.#value !== null) return this.#value;
		const start = this.#operatorPos + 1;
		const arrayStart = skipLineContinuations(this.#source, start, this.end);
		this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
		return this.#value;
	}
	resolveTarget() {
		const equal = this.#operatorPos - this.pos;
		let nameEnd = equal;
		let appendPos = equal;
		while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10) appendPos -= 2;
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
			for (const item of this.prefix) if (item.type !== "Assignment") redirects.push(item);
			for (const item of this.suffix) if (!isArgument(item)) redirects.push(item);
			this.#redirects = redirects;
		}
		return this.#redirects;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			name: this.name,
			prefix: this.prefix,
			suffix: this.suffix
		};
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
		if (this.#parts === null) this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
		return this.#parts;
	}
	toJSON() {
		return {
			type: this.type,
			pos: this.pos,
			end: this.end,
			text: this.text,
			parts: this.parts
		};
	}
};
// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
	switch (name.length) {
		case 5: return name === "local" || name === "alias";
		case 6: return name === "export";
		case 7: return name === "declare" || name === "typeset";
		case 8: return name === "readonly";
		default: return false;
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
		if (this.#expression === null) this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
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
			if (this.#initStr) this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
			else this.#initialize = void 0;
		}
		return this.#initialize;
	}
	set initialize(v) {
		this.#initialize = v ?? void 0;
	}
	get test() {
		if (this.#test === null) {
			if (this.#testStr) this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
			else this.#test = void 0;
		}
		return this.#test;
	}
	set test(v) {
		this.#test = v ?? void 0;
	}
	get update() {
		if (this.#update === null) {
			if (this.#updateStr) this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
			else this.#update = void 0;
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
var SubstitutionLexer = class SubstitutionLexer extends Lexer {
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
	fork(start, end, parenBoundary = false) {
		return new SubstitutionLexer(this.getSource(), {
			start,
			end,
			depth: this._nestingDepth
		}, this.boundaries, this.pending, this.context, parenBoundary);
	}
	findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
		const known = this.context.boundaries?.get(start);
		if (known !== void 0) return known <= end ? known : -1;
		const boundary = this.boundaries.get(start);
		if (boundary !== void 0) return boundary <= end ? boundary : -1;
		if (!this.boundaries.has(start)) {
			this.boundaries.set(start, void 0);
			this.pending.push({
				start,
				end,
				depth
			});
		}
		return -1;
	}
};
function findSubstitutionEnd(source, start, end, depth, context) {
	if (end <= (context.failures?.get(start) ?? -1)) return -1;
	const boundaries = new Map([[start, void 0]]);
	const pending = [{
		start,
		end,
		depth
	}];
	while (pending.length > 0) {
		const count = pending.length;
		const boundary = pending[count - 1];
		const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
		const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
		if (pending.length === count) {
			boundaries.set(boundary.start, found);
			if (found !== -1) substitutionBoundaries(context).set(boundary.start, found);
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
		if (this.depth > 256) this.error("maximum substitution nesting depth exceeded", start);
		let shebang;
		if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
			const nl = this.source.indexOf("\n");
			shebang = nl === -1 ? this.source : this.source.slice(0, nl);
		}
		const commands = this.list();
		for (;;) {
			const unexpected = this.tok.peek(LexContext.CommandStart);
			if (unexpected.token === Token.EOF) break;
			this.unexpectedToken(unexpected);
			if (!listTerminators[unexpected.token] && unexpected.token !== Token.In) break;
			this.tok.next(LexContext.CommandStart);
			let separator = this.tok.peek(LexContext.CommandStart).token;
			if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp) break;
			while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
				this.tok.next(LexContext.CommandStart);
				separator = this.tok.peek(LexContext.CommandStart).token;
			}
			const recovered = this.list();
			for (let i = 0; i < recovered.length; i++) commands.push(recovered[i]);
		}
		const lexerErrors = this.tok._errors;
		if (lexerErrors !== null && lexerErrors.length > 0) {
			const errors = this.errors ?? (this.errors = []);
			for (let i = 0; i < lexerErrors.length; i++) errors.push(lexerErrors[i]);
		}
		if (this.errors !== null && this.errors.length > 1) this.errors.sort((a, b) => a.pos - b.pos);
		return {
			type: "Script",
			pos: start,
			end: this.end,
			shebang,
			commands,
			errors: this.errors ?? void 0
		};
	}
	error(message, pos) {
		(this.errors ?? (this.errors = [])).push({
			message,
			pos
		});
	}
	unexpectedToken(t) {
		this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
	}
	findSubstitutionEnd() {
		this.list();
		return this.acceptEnd(Token.RParen);
	}
	skipSemi() {
		if (this.tok.peek(LexContext.Normal).token === Token.Semi) this.tok.next(LexContext.Normal);
	}
	accept(token, ctx = LexContext.Normal) {
		if (this.tok.peek(ctx).token === token) return this.tok.next(ctx);
		return null;
	}
	acceptEnd(token, ctx = LexContext.Normal) {
		if (this.tok.peek(ctx).token === token) return this.tok.next(ctx).end;
		return -1;
	}
	skipNewlines(ctx = LexContext.Normal) {
		while (this.tok.peek(ctx).token === Token.Newline) this.tok.next(ctx);
	}
	doBody(hasDo) {
		const body = this.list();
		const emptyPos = hasDo ? this.emptyListPos(body) : -1;
		if (emptyPos >= 0) this.error("expected command after 'do'", emptyPos);
		return body;
	}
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
	list() {
		const commands = [];
		this.skipNewlines(LexContext.CommandStart);
		let t = this.tok.peek(LexContext.CommandStart).token;
		if (listTerminators[t] || !commandStarts[t]) return commands;
		const first = this.andOr();
		if (first) commands.push(this.makeStatement(first));
		for (;;) {
			t = this.tok.peekFollow(compoundClosers).token;
			if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp) break;
			const isBackground = t === Token.Amp;
			const sepEnd = this.tok.next(LexContext.Normal).end;
			if (isBackground) {
				const stmt = commands[commands.length - 1];
				stmt.background = true;
				stmt.end = sepEnd;
			}
			this.skipNewlines(LexContext.CommandStart);
			t = this.tok.peek(LexContext.CommandStart).token;
			if (listTerminators[t] || !commandStarts[t]) break;
			const node = this.andOr();
			if (node) commands.push(this.makeStatement(node));
		}
		return commands;
	}
	andOr() {
		const first = this.pipeline();
		if (!first) return null;
		let t = this.tok.peek(LexContext.Normal).token;
		if (t !== Token.And && t !== Token.Or) return first;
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
		if (redirects.length === 0) return command;
		return {
			type: "Redirected",
			pos: command.pos,
			end: redirects[redirects.length - 1].end,
			command,
			redirects
		};
	}
	pipeline() {
		let prefixes;
		for (;;) {
			const token = this.tok.peek(LexContext.CommandStart);
			const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
			if (token.token !== Token.Bang && !isTime) break;
			const prefix = this.tok.next(LexContext.CommandStart);
			const pos = prefix.pos;
			const keywordEnd = prefix.end;
			let posix;
			let endOfOptions;
			if (isTime) {
				let flag = this.tok.peek(LexContext.CommandStart);
				if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
					this.tok.next(LexContext.CommandStart);
					posix = {
						pos: flag.pos,
						end: flag.end
					};
					flag = this.tok.peek(LexContext.CommandStart);
				}
				if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
					this.tok.next(LexContext.CommandStart);
					endOfOptions = {
						pos: flag.pos,
						end: flag.end
					};
				}
			}
			if (prefixes === void 0) prefixes = [];
			prefixes.push(isTime ? {
				type: "Time",
				pos,
				end: endOfOptions?.end ?? posix?.end ?? keywordEnd,
				keywordEnd,
				posix,
				endOfOptions
			} : {
				type: "Negation",
				pos,
				end: keywordEnd
			});
		}
		const command = this.pipelineCommands();
		if (!prefixes) return command;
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
		if (!first) return null;
		if (this.tok.peek(LexContext.Normal).token !== Token.Pipe) return first;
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
		if (commands.length === 1) return commands[0];
		return {
			type: "Pipeline",
			pos: first.pos,
			end: commands[commands.length - 1].end,
			prefixes: EMPTY_PREFIXES,
			commands,
			operators
		};
	}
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
			case Token.Function: return this.functionDef();
			case Token.Select:
				compound = this.selectClause();
				break;
			case Token.DblLBracket:
				compound = this.testCommand();
				break;
			case Token.ArithCmd:
				compound = this.arithCommand();
				break;
			case Token.Coproc: return this.coprocCommand();
			case Token.Word:
			case Token.Assignment:
			case Token.Redirect: return this.simpleCommandOrFunction(false);
			default: return null;
		}
		return this.withRedirects(compound);
	}
	collectTrailingRedirects() {
		let redirects = EMPTY_REDIRECTS;
		while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
			if (redirects === EMPTY_REDIRECTS) redirects = [];
			redirects.push(this.readRedirect(LexContext.Normal));
		}
		return redirects;
	}
	arithCommand() {
		const tok = this.tok.next(LexContext.CommandStart);
		return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
	}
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
					if (lookahead.peek(LexContext.Normal).token !== Token.RParen) name = this.readWord(LexContext.CommandStart);
					break;
				case Token.LBrace:
				case Token.If:
				case Token.For:
				case Token.While:
				case Token.Until:
				case Token.Case:
				case Token.Select:
				case Token.DblLBracket:
				case Token.ArithCmd: name = this.readWord(LexContext.CommandStart);
			}
		}
		const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
		if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") return {
			type: "Coproc",
			pos,
			end: cmd.end,
			name,
			body: cmd
		};
		this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
		const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : {
			type: "CompoundList",
			pos: start.end,
			end: start.end,
			commands: []
		};
		return {
			type: "Coproc",
			pos,
			end: body.end,
			name,
			body
		};
	}
	subshell() {
		return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
	}
	subshellBody(pos) {
		if (this.syntaxDepth >= 256) {
			this.error("maximum subshell nesting depth exceeded", pos);
			const closeEnd = this.tok.skipSubshellBody();
			if (closeEnd < 0) this.error("expected ')' to close subshell", this.tok.getPos());
			return {
				type: "Subshell",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const commands = this.list();
		this.syntaxDepth--;
		if (commands.length === 0) this.error("expected command in subshell", pos);
		const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
		if (closeEnd < 0) this.error("expected ')' to close subshell", this.tok.getPos());
		return {
			type: "Subshell",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			body: this.makeCompoundList(commands)
		};
	}
	braceGroup() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error("maximum brace group nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.RBrace);
			if (closeEnd < 0) this.error("expected '}' to close brace group", this.tok.getPos());
			return {
				type: "BraceGroup",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const commands = this.list();
		this.syntaxDepth--;
		if (commands.length === 0) this.error("expected command in brace group", pos);
		const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
		if (closeEnd < 0) this.error("expected '}' to close brace group", this.tok.getPos());
		return {
			type: "BraceGroup",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			body: this.makeCompoundList(commands)
		};
	}
	ifClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error("maximum if nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Fi);
			if (closeEnd < 0) this.error("expected 'fi' to close 'if'", this.tok.getPos());
			return {
				type: "If",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				clause: this.makeCompoundList([]),
				then: this.makeCompoundList([]),
				elif: EMPTY_ELIFS,
				else: void 0
			};
		}
		this.syntaxDepth++;
		let command;
		let branchPos = pos;
		for (;;) {
			const clauseCommands = this.list();
			const emptyClausePos = this.emptyListPos(clauseCommands);
			const clause = this.makeCompoundList(clauseCommands);
			this.skipSemi();
			const thenToken = this.accept(Token.Then, LexContext.CommandStart);
			if (!thenToken) this.error("expected 'then'", this.tok.getPos());
			else if (emptyClausePos >= 0) this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
			const thenCommands = this.list();
			const then_ = this.makeCompoundList(thenCommands);
			if (thenToken && thenCommands.length === 0) {
				this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
				then_.pos = thenToken.end;
				then_.end = thenToken.end;
			}
			if (command) {
				if (command.elif === EMPTY_ELIFS) command.elif = [];
				command.elif.push({
					type: "Elif",
					pos: branchPos,
					end: then_.end,
					clause,
					then: then_
				});
			} else command = {
				type: "If",
				pos,
				end: pos,
				clause,
				then: then_,
				elif: EMPTY_ELIFS,
				else: void 0
			};
			this.skipSemi();
			const elif = this.accept(Token.Elif, LexContext.CommandStart);
			if (!elif) break;
			branchPos = elif.pos;
		}
		if (this.accept(Token.Else, LexContext.CommandStart)) {
			const elseCommands = this.list();
			const emptyElsePos = this.emptyListPos(elseCommands);
			if (emptyElsePos >= 0) this.error("expected command after 'else'", emptyElsePos);
			command.else = this.makeCompoundList(elseCommands);
			this.skipSemi();
		}
		const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'fi' to close 'if'", this.tok.getPos());
		command.end = closeEnd >= 0 ? closeEnd : branchPos;
		this.syntaxDepth--;
		return command;
	}
	forClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.tok.peek(LexContext.Normal).token === Token.LParen) return this.cStyleFor(pos);
		const name = this.readRequiredWord("for");
		let wordlist;
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
			this.tok.next(LexContext.CommandStart);
			wordlist = [];
			while (this.tok.peek(LexContext.Normal).token === Token.Word) wordlist.push(this.readWord(LexContext.Normal));
		}
		this.skipSemi();
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return {
				type: "For",
				pos,
				end: bg.end,
				name,
				wordlist,
				body: bg.body
			};
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum for nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
			return {
				type: "For",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				name,
				wordlist,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
		return {
			type: "For",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			name,
			wordlist,
			body: this.makeCompoundList(body)
		};
	}
	cStyleFor(pos) {
		const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
		if (this.tok.peek(LexContext.CommandStart).token === Token.Semi) this.tok.next(LexContext.CommandStart);
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum for nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
			return new ArithmeticForImpl(pos, closeEnd >= 0 ? closeEnd : pos, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'for'", this.tok.getPos());
		return new ArithmeticForImpl(pos, closeEnd >= 0 ? closeEnd : pos, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
	}
	whileClause() {
		return this.whileOrUntil("while");
	}
	untilClause() {
		return this.whileOrUntil("until");
	}
	whileOrUntil(kind) {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		if (this.syntaxDepth >= 256) {
			this.error(`maximum ${kind} nesting depth exceeded`, pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
			return {
				type: "While",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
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
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		else if (emptyClausePos >= 0) this.error(`expected command after '${kind}'`, emptyClausePos);
		const body = this.doBody(hasDo);
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
		const end = closeEnd >= 0 ? closeEnd : pos;
		this.syntaxDepth--;
		return {
			type: "While",
			pos,
			end,
			kind,
			clause,
			body: this.makeCompoundList(body)
		};
	}
	caseClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const word = this.readRequiredWord("case");
		this.skipNewlines(LexContext.CommandStart);
		if (!this.accept(Token.In, LexContext.CommandStart)) this.error("expected 'in' after 'case' word", this.tok.getPos());
		this.skipNewlines(LexContext.CasePattern);
		if (this.syntaxDepth >= 256) {
			this.error("maximum case nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Esac);
			if (closeEnd < 0) this.error("expected 'esac' to close 'case'", this.tok.getPos());
			return {
				type: "Case",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				word,
				items: []
			};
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
				if (next.token === (expectWord ? Token.Word : Token.Pipe)) expectWord = !expectWord;
				else if (!invalid) {
					this.unexpectedToken(next);
					invalid = true;
				}
				const tok = this.tok.next(LexContext.Normal);
				if (tok.token === Token.Word) pattern.push(this.toWord(tok));
				next = this.tok.peek(LexContext.Normal);
			}
			if (expectWord && next.token === Token.RParen && !invalid) {
				this.unexpectedToken(next);
				invalid = true;
			}
			const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
			const cmds = this.list();
			const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
			const item = {
				type: "CaseItem",
				pos: itemPos,
				end: cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos,
				pattern,
				body: cmds.length > 0 ? this.makeCompoundList(cmds) : {
					type: "CompoundList",
					pos: bodyPos,
					end: bodyPos,
					commands: []
				},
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
		if (closeEnd < 0) this.error("expected 'esac' to close 'case'", this.tok.getPos());
		const end = closeEnd >= 0 ? closeEnd : pos;
		this.syntaxDepth--;
		return {
			type: "Case",
			pos,
			end,
			word,
			items
		};
	}
	selectClause() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const name = this.readRequiredWord("select");
		let wordlist;
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
			this.tok.next(LexContext.CommandStart);
			wordlist = [];
			while (this.tok.peek(LexContext.Normal).token === Token.Word) wordlist.push(this.readWord(LexContext.Normal));
		}
		this.skipSemi();
		this.skipNewlines(LexContext.CommandStart);
		if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
			const bg = this.braceGroup();
			return {
				type: "Select",
				pos,
				end: bg.end,
				name,
				wordlist,
				body: bg.body
			};
		}
		const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
		if (!hasDo) this.error("expected 'do'", this.tok.getPos());
		if (this.syntaxDepth >= 256) {
			this.error("maximum select nesting depth exceeded", pos);
			const closeEnd = this.tok.skipCompoundBody(Token.Done);
			if (closeEnd < 0) this.error("expected 'done' to close 'select'", this.tok.getPos());
			return {
				type: "Select",
				pos,
				end: closeEnd >= 0 ? closeEnd : pos,
				name,
				wordlist,
				body: this.makeCompoundList([])
			};
		}
		this.syntaxDepth++;
		const body = this.doBody(hasDo);
		this.syntaxDepth--;
		this.skipSemi();
		const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
		if (closeEnd < 0) this.error("expected 'done' to close 'select'", this.tok.getPos());
		return {
			type: "Select",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			name,
			wordlist,
			body: this.makeCompoundList(body)
		};
	}
	testCommand() {
		const pos = this.tok.next(LexContext.CommandStart).pos;
		const expr = this.parseTestOr();
		const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
		if (closeEnd < 0) this.error("expected ']]' to close '[['", this.tok.getPos());
		return {
			type: "TestCommand",
			pos,
			end: closeEnd >= 0 ? closeEnd : pos,
			expression: expr
		};
	}
	parseTestOr() {
		const first = this.parseTestAnd();
		if (this.tok.peek(LexContext.TestMode).token !== Token.Or) return first;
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
	parseTestAnd() {
		const first = this.parseTestNot();
		if (this.tok.peek(LexContext.TestMode).token !== Token.And) return first;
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
	parseTestNot() {
		let t = this.tok.peek(LexContext.TestMode);
		if (!isTestNegation(t)) return this.parseTestPrimary();
		const negations = [];
		while (isTestNegation(t)) {
			const bang = this.tok.next(LexContext.TestMode);
			negations.push({
				type: "Negation",
				pos: bang.pos,
				end: bang.end
			});
			t = this.tok.peek(LexContext.TestMode);
		}
		const operand = this.parseTestPrimary();
		return {
			type: "TestNot",
			pos: negations[0].pos,
			end: operand.end,
			negations,
			operand
		};
	}
	parseTestPrimary() {
		if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
			const openPos = this.tok.next(LexContext.TestMode).pos;
			if (this.syntaxDepth >= 256) {
				this.error("maximum test group nesting depth exceeded", openPos);
				const closeEnd = this.tok.skipTestGroup();
				if (closeEnd < 0) this.error("expected ')' to close test group", this.tok.getPos());
				return {
					type: "TestGroup",
					pos: openPos,
					end: closeEnd >= 0 ? closeEnd : openPos,
					expression: {
						type: "TestUnary",
						pos: openPos,
						end: openPos,
						operator: "-n",
						operand: new WordImpl("", openPos, openPos)
					}
				};
			}
			this.syntaxDepth++;
			const expr = this.parseTestOr();
			this.syntaxDepth--;
			const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
			if (closeEnd < 0) this.error("expected ')' to close test group", this.tok.getPos());
			return {
				type: "TestGroup",
				pos: openPos,
				end: closeEnd >= 0 ? closeEnd : openPos,
				expression: expr
			};
		}
		const first = this.tok.next(LexContext.TestMode);
		if (first.token === Token.And || first.token === Token.Or) this.unexpectedToken(first);
		const val = first.value;
		const firstPos = first.pos;
		const firstEnd = first.end;
		if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
			if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
				const operand = this.readTestOperand();
				return {
					type: "TestUnary",
					pos: firstPos,
					end: operand.end,
					operator: val,
					operand
				};
			}
			this.error("expected operand after unary test operator", firstEnd);
			return {
				type: "TestUnary",
				pos: firstPos,
				end: firstEnd,
				operator: val,
				operand: new WordImpl("", firstEnd, firstEnd)
			};
		}
		const nt = this.tok.peek(LexContext.TestMode);
		if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
			const op = this.tok.next(LexContext.TestMode).value;
			let right;
			if (op === "=~") {
				const token = this.tok.readTestRegexWord();
				right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
			} else right = this.readTestOperand();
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
		return {
			type: "TestUnary",
			pos: firstPos,
			end: w.end,
			operator: "-n",
			operand: w
		};
	}
	readTestOperand() {
		const t = this.tok.next(LexContext.TestMode);
		if (t.keywordEligible && (t.value === "<" || t.value === ">")) this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
		return this.toWord(t);
	}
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
			} else body = this.withRedirects(this.subshellBody(openPos));
		} else {
			this.skipNewlines(LexContext.CommandStart);
			body = this.commandAsBody();
		}
		return {
			type: "Function",
			pos,
			end: body.end,
			name,
			body
		};
	}
	simpleCommandOrFunction(coproc) {
		const prefix = [];
		const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
		let lastEnd = cmdPos;
		let ctx = LexContext.CommandStart;
		for (;;) {
			const t = this.tok.peek(ctx).token;
			if (t === Token.Assignment) {
				const assignment = this.tok.next(ctx);
				lastEnd = assignment.end;
				prefix.push(this.parseAssignment(assignment));
			} else if (t === Token.Redirect) {
				const redirect = this.readRedirect(ctx);
				prefix.push(redirect);
				lastEnd = redirect.end;
			} else break;
			ctx = LexContext.CommandPrefix;
		}
		if (this.tok.peek(LexContext.Normal).token !== Token.Word) return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
		const nameToken = this.tok.next(LexContext.Normal);
		const keyword = nameToken.keywordEligible ? nameToken.value : "";
		const name = this.toWord(nameToken);
		ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
		lastEnd = name.end;
		const suffix = [];
		if (coproc) while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
			const token = this.tok.next(LexContext.CommandPrefix);
			const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
			suffix.push(word);
			lastEnd = word.end;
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
		for (;;) {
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
			} else break;
		}
		return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
	}
	readRedirect(ctx) {
		const t = this.tok.next(ctx);
		const tPos = t.pos;
		const tEnd = t.end;
		const descriptor = t.fileDescriptor !== void 0 ? {
			type: "FileDescriptor",
			pos: tPos,
			end: t.descriptorEnd,
			value: t.fileDescriptor
		} : t.variableName !== void 0 ? {
			type: "FileDescriptorVariable",
			pos: tPos,
			end: t.descriptorEnd,
			name: t.variableName
		} : void 0;
		const hasTarget = t.targetEnd > t.targetPos;
		if (!hasTarget) this.error("expected redirect target", t.targetPos);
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
			if (hasTarget) this.tok.registerHereDocTarget(r);
			return r;
		}
		const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
		return t.value === "<<<" ? {
			type: "HereString",
			pos: tPos,
			end: tEnd,
			operator: "<<<",
			descriptor,
			target
		} : {
			type: "Redirect",
			pos: tPos,
			end: tEnd,
			operator: REDIRECT_OPS[t.value] ?? ">",
			descriptor,
			target
		};
	}
	commandAsBody() {
		const cmd = this.command();
		if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc") return cmd;
		this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
		return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
	}
	readWord(ctx) {
		return this.toWord(this.tok.next(ctx));
	}
	readRequiredWord(keyword) {
		const t = this.tok.peek(LexContext.Normal);
		if (t.token === Token.Word) return this.toWord(this.tok.next(LexContext.Normal));
		if (t.token !== Token.EOF) this.error(`expected word after '${keyword}'`, t.pos);
		return new WordImpl("", t.pos, t.pos);
	}
	toWord(tok) {
		const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
		const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
		return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
	}
	toWordFromPosEnd(tok, pos, end) {
		if (tok.pos === pos && tok.end === end) return this.toWord(tok);
		return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
	}
	parseAssignment(token) {
		return new AssignmentImpl(token.raw ? token.value : this.source.slice(token.pos, token.end), token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
	}
	makeCompoundList(commands) {
		const p = this.tok.getPos();
		return {
			type: "CompoundList",
			pos: commands.length > 0 ? commands[0].pos : p,
			end: commands.length > 0 ? commands[commands.length - 1].end : p,
			commands
		};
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
	return walkEach(shell, [
		clause,
		then,
		...elif,
		...node.else ? [node.else] : []
	], stdin);
}
function walkCase(shell, { word, items }, stdin) {
	const name = loopValue(shell, word);
	const plain = items.every(({ pattern, terminator = ";;" }) => terminator === ";;" && pattern.every(isPlain));
	if (name === void 0 || !plain) return walkEach(shell, [word, ...items], stdin);
	return walkTaken(shell, items.find(({ pattern }) => pattern.some((glob) => matches(shell, glob, name)))?.body, stdin);
}
function walkEach(shell, nodes, stdin) {
	return joined(shell, nodes.map((node) => {
		const output = walk(shell, node, stdin);
		shell.continued = false;
		return output;
	}));
}
function walkTaken(shell, node, stdin) {
	return node ? walk(shell, node, stdin) : { text: "" };
}
function decide(shell, node) {
	if (node?.type === "TestCommand" && node.expression.type === "TestBinary") {
		const { left, operator, right } = node.expression;
		return compare$1(shell, left, operator, right);
	}
	if (node?.type !== "Command" || node.name?.value !== "[" || node.suffix.length !== 4) return void 0;
	const [left, operator, right] = node.suffix.filter((word) => word.type === "Word");
	return left && operator && right && compare$1(shell, left, operator.value, right);
}
function compare$1(shell, left, operator, right) {
	const name = loopValue(shell, left);
	if (name === void 0 || !isPlain(right) || ![
		"=",
		"==",
		"!="
	].includes(operator)) return void 0;
	return matches(shell, right, name) !== (operator === "!=");
}
var isPlain = ({ text }) => !/[$`(]/.test(text);
function matches(shell, glob, name) {
	shell.spend("words");
	shell.spend("characters", glob.text.length + name.length);
	return globMatcher(toGlob(shell, glob))(name);
}
function loopValue(shell, word) {
	if (!shell.loopVariable) return void 0;
	const [, plain, inCall] = /^\$(?:\{?(\w+)(?:[#%][^$`]*)?\}?|\(basename \$\{?(\w+)\}?\))$/.exec(word.text.replaceAll("\"", "")) ?? [];
	if ((plain ?? inCall) !== shell.loopVariable) return void 0;
	const value = expandText(shell, word);
	return value.includes("$") ? void 0 : value;
}
// tooling/src/shell/loops.ts
function walkFor(shell, loop, stdin) {
	const values = loop.wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.variables.get("@");
	return joined(shell, (values?.length ? values : [UNKNOWN_OUTPUT]).map((value) => {
		shell.variables.set(loop.name.value, [value]);
		return walkRound(shell, loop.body, loop.name.value, stdin);
	}));
}
function walkWhile(shell, loop, stdin) {
	const condition = loop.clause.commands[0]?.command;
	const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
	const read = first?.type === "Command" && first.name?.value === "read" ? first : void 0;
	const lines = read && linesOf(shell, stdin);
	return joined(shell, (lines?.length ? lines.map((text) => ({ text })) : [{ from: stdin.from }]).map((input) => {
		walk(shell, loop.clause, input);
		return walkRound(shell, loop.body, read?.args.at(-1)?.text, {});
	}));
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
var OPENERS = [
	"$(",
	"<(",
	">(",
	"<<"
];
function parseLine(shell, line) {
	const openers = OPENERS.reduce((count, opener) => count + line.split(opener).length - 1, 0);
	shell.spend("substitutions and here-documents times characters", openers * line.length);
	return parse(line);
}
// tooling/src/shell/walk.ts
function walkLine(shell, line, stdin) {
	return walkScript(shell, parseLine(shell, line), stdin);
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
		case "Command": return walkCommand(shell, node, stdin);
		case "AndOr": return walkAndOr(shell, node, stdin);
		case "If": return walkIf(shell, node, stdin);
		case "Case": return walkCase(shell, node, stdin);
		case "Pipeline": {
			const alone = node.commands.length === 1;
			return node.commands.reduce((input, part) => walk(alone ? shell : subshell(shell), part, input), stdin);
		}
		case "CompoundList": return nested(shell, () => walkAll(shell, node.commands, stdin));
		case "Subshell": return walk(subshell(shell), node.body, stdin);
		case "BraceGroup": return walk(shell, node.body, stdin);
		case "Redirected": return withRedirects(shell, node.redirects, stdin, (input) => walk(shell, node.command, input));
		case "For":
		case "Select": return walkFor(shell, node, stdin);
		case "While": return walkWhile(shell, node, stdin);
		case "Function":
			shell.functions.set(node.name.value, node.body);
			return { text: "" };
		case "CommandExpansion":
		case "ArithmeticCommandExpansion":
		case "ProcessSubstitution":
			walkScript(subshell(shell), node.script, {});
			return { text: "" };
		default: return walkInside(shell, node, stdin);
	}
}
function walkInside(shell, node, stdin = {}) {
	const children = [];
	forEachChild(node, (child) => children.push(child));
	shell.spend("words", children.length);
	return walkEach(shell, children, stdin);
}
function walkAll(shell, nodes, stdin) {
	return joined(shell, nodes.flatMap((node) => shell.continued ? [] : walk(shell, node, stdin)));
}
function joined(shell, outputs) {
	if (outputs.length > 1) for (const { text } of outputs) shell.spend("characters", text?.length ?? 0);
	return concatenate(outputs);
}
// tooling/src/shell/parameters.ts
var LONGEST_CUT = 1024;
function expandParameter(shell, part) {
	if (part.type === "SimpleExpansion") return valuesOf$1(shell, part.text.slice(1)) ?? [part.text];
	const { parameter, index, operation, prefix } = part;
	if (prefix === "!" && index) return keysOf(shell, parameter) ?? [`$${parameter}`];
	const values = prefix ? void 0 : valuesOf$1(shell, parameter, index && expandText(shell, index));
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
function valuesOf$1(shell, name, index = "0") {
	if (name === "@" || name === "*") return variable(shell, "@");
	const position = Number(name);
	return position > 0 ? elementsAt(shell, "@", String(position - 1)) : elementsAt(shell, name, index);
}
function apply(shell, operation, value) {
	switch (operation.type) {
		case "Remove": return remove$1(shell, value, toGlob(shell, operation.operand), operation.operator);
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
		default: return value;
	}
}
function remove$1(shell, value, glob, operator) {
	if (value.length > LONGEST_CUT) return value;
	shell.spend("characters", value.length ** 2 / 16);
	const matches = globMatcher(glob);
	const fromStart = operator.startsWith("#");
	for (let step = 0; step <= value.length; step++) {
		const size = operator.length === 2 ? value.length - step : step;
		const cut = fromStart ? size : value.length - size;
		const [head, tail] = [value.slice(0, cut), value.slice(cut)];
		if (matches(fromStart ? head : tail)) return fromStart ? tail : head;
	}
	return value;
}
// tooling/src/shell/words.ts
var BREAK = "\0";
var EMPTY = "\uffff";
function expandWord(shell, word) {
	if (!word.parts) return [withHome(shell, word, word.value)];
	const glob = toGlob(shell, word);
	const words = (word.parts.some((part) => part.type === "BraceExpansion") ? expandBraces(glob, shell.spend) : [glob]).flatMap((choice) => choice.split(BREAK)).filter(Boolean).flatMap((field) => {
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
	return parts.map((part) => valuesOf(shell, part).join(" ")).join("");
}
function toGlob(shell, word) {
	return withHome(shell, word, word.parts?.map((part) => partToGlob(shell, part)).join("") ?? escapeGlob(word.value), escapeGlob);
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
		case "ExtendedGlob": return part.text;
		case "BraceExpansion": {
			const inner = part.parts?.map((child) => child.type === "Literal" ? child.text : partToGlob(shell, child));
			return inner ? `{${inner.join("")}}` : part.text;
		}
		case "DoubleQuoted":
		case "LocaleString": {
			const pieces = part.parts.map((child) => valuesOf(shell, child).map(quote).join(BREAK));
			return pieces.length > 0 ? pieces.join("") : EMPTY;
		}
		case "SimpleExpansion":
		case "ParameterExpansion":
		case "CommandExpansion": return valuesOf(shell, part).join(BREAK).replace(/[\\{},()]/g, "\\$&").replace(/[ \t\n]+/g, BREAK);
		default: return quote(valuesOf(shell, part).join(""));
	}
}
var quote = (text) => escapeGlob(text) || EMPTY;
function valuesOf(shell, part) {
	const values = evaluate(shell, part);
	for (const value of values) shell.spend("characters", value.length + 1);
	return values;
}
function evaluate(shell, part) {
	switch (part.type) {
		case "Literal":
		case "SingleQuoted":
		case "AnsiCQuoted": return [part.value];
		case "DoubleQuoted":
		case "LocaleString": return [expandParts(shell, part.parts)];
		case "SimpleExpansion":
		case "ParameterExpansion": return expandParameter(shell, part);
		case "CommandExpansion": return [printed(shell, walkScript(subshell(shell), part.script, {}))];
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
function withRedirects(shell, redirects, stdin, run) {
	const targets = [];
	let input = stdin;
	for (const redirect of redirects) if (redirect.type === "HereDoc") input = textStream(shell, hereDocument(shell, redirect));
	else if (!redirect.target) continue;
	else if (redirect.type === "HereString") input = textStream(shell, `${expandText(shell, redirect.target)}\n`);
	else {
		const { operator } = redirect;
		for (const name of expandWord(shell, redirect.target)) {
			if (copiesDescriptor(operator, name)) continue;
			const path = locate(shell.cwd, name);
			if (operator.startsWith("<")) {
				recordRead(shell, { path });
				input = streamOf(shell, name);
			}
			if (operator === "<" || !name) continue;
			targets.push({
				path,
				appends: operator.endsWith(">>"),
				takesOutput: isStdout(redirect)
			});
		}
	}
	const output = run(input);
	for (const target of targets) writeTo(shell, target, output);
	return targets.some((target) => target.takesOutput) ? { text: "" } : output;
}
function writeTo(shell, { path, appends, takesOutput }, output) {
	const content = takesOutput ? output.text : void 0;
	const before = appends ? shell.streams.get(path)?.text : "";
	if (content && before !== void 0) shell.streams.set(path, { text: before + content });
	else if (takesOutput && !appends) shell.streams.set(path, {
		members: output.members,
		names: output.names,
		file: path
	});
	recordWrite(shell, {
		path,
		action: appends ? "edit" : "write",
		content
	});
}
function copiesDescriptor(operator, word) {
	return operator === "<&" || operator === ">&" && /^(\d+-?|-)$/.test(word);
}
function isStdout({ descriptor }) {
	return !descriptor || descriptor.type === "FileDescriptor" && descriptor.value === 1;
}
function textStream(shell, text) {
	return {
		text,
		from: sourcesOf((text.startsWith("$(...)") ? shell.streams.get(UNKNOWN_OUTPUT) : void 0)?.from)
	};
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
	const words = (node.name ? [node.name, ...node.args] : []).flatMap((word) => word.type === "Word" ? expandWord(shell, word) : `${word.name}=${assign(shell, word).join(" ")}`);
	const assignments = node.prefix.filter((item) => item.type === "Assignment");
	return withRedirects(shell, node.redirects, stdin, (input) => {
		if (words.length === 0) {
			for (const assignment of assignments) assign(shell, assignment);
			return input.file ? input : { text: "" };
		}
		const exported = shell.env;
		const own = assignments.map((item) => [item.name, entriesOf(shell, item).values.join(" ")]);
		if (own.length > 0) setEnv(shell, own);
		const output = callFunction(shell, words, input) ?? invoke(shell, words, input);
		if (own.length > 0) shell.env = exported;
		return output;
	});
}
function setEnv(shell, variables) {
	shell.env = {
		...shell.env,
		...Object.fromEntries(variables)
	};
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
	const { name, append = false, index, value } = assignment;
	const { values, keys } = entriesOf(shell, assignment);
	const extendsText = append && !index && value.type === "Word";
	const before = extendsText ? (variable(shell, name) ?? []).join("") : "";
	const adds = index !== void 0 || append && !extendsText;
	setArray(shell, name, extendsText ? [before + values.join("")] : values, keys, adds);
	return variable(shell, name) ?? [];
}
function entriesOf(shell, { index, value }) {
	if (value.type === "Word") return {
		values: [expandText(shell, value)],
		keys: index ? [expandText(shell, index)] : []
	};
	if (!value.elements[0]?.text.startsWith("[") || !value.elements[0].text.includes("]=")) return {
		values: value.elements.flatMap((element) => expandWord(shell, element)),
		keys: []
	};
	const pairs = value.elements.map((element) => expandText(shell, element).slice(1).split(/\]=(.*)/s));
	return {
		values: pairs.map(([, text = ""]) => text),
		keys: pairs.map(([key = ""]) => key)
	};
}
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
function packedFiles(shell, names, skips = isUntracked) {
	return names.flatMap((name) => stat(shell, name) ? filesBelow(shell, name, skips) : name);
}
function listFolders(call) {
	const { shell, rest } = call;
	if (hasFlag(call, "-l")) return {};
	const inside = (name) => entriesOf$1(shell, name).map((entry) => entry.name).filter((entry) => hasFlag(call, "-a -A") || !entry.startsWith("."));
	const list = (name) => isFolder(shell, name) && !hasFlag(call, "-d") ? inside(name) : [name];
	return { names: () => (rest.length > 0 ? rest : ["."]).flatMap(list) };
}
function expandPathspec(shell, pathspec) {
	if (/^:[!^(]/.test(pathspec)) return [];
	if (pathspec === ":/") return ["."];
	if (!isGlob(pathspec) || stat(shell, pathspec)) return [pathspec];
	const names = filesBelow(shell, pathspec.slice(0, pathspec.lastIndexOf("/", pathspec.search(/[*?[(]/)) + 1), isUntracked).filter(globMatcher(pathspec));
	return names.length > 0 ? names : [pathspec];
}
function namesFromGit(shell, args) {
	const names = shell.askGit?.(shell.cwd, args)?.split("\0").filter(Boolean);
	shell.spend("words", names?.length ?? 0);
	return names;
}
function trackedFiles(shell, pathspecs) {
	const tracked = namesFromGit(shell, [
		"ls-files",
		"-z",
		"--",
		...pathspecs
	]);
	if (tracked) return tracked;
	const exclusion = /^:([!^]|\(exclude\))/;
	const filesOf = (list) => list.flatMap((pathspec) => expandPathspec(shell, pathspec)).flatMap((name) => filesBelow(shell, name === "." ? "" : name, isUntracked));
	const wanted = pathspecs.filter((pathspec) => !exclusion.test(pathspec));
	const unwanted = pathspecs.filter((pathspec) => exclusion.test(pathspec));
	const excluded = new Set(filesOf(unwanted.map((pathspec) => pathspec.replace(exclusion, ""))));
	return filesOf(wanted.length > 0 ? wanted : [""]).filter((name) => !excluded.has(name) && !/(^|\/)\.env/.test(name));
}
// tooling/src/shell/effects/declared.ts
function recordFlagFiles(call) {
	const { shell, entry } = call;
	for (const path of valuesOf$2(call, entry.reads)) record$1(call, path, "read");
	for (const path of valuesOf$2(call, entry.writes)) recordWrite(shell, {
		path,
		action: "write"
	});
	for (const path of entry.changes?.split(" ") ?? []) if (path && stat(shell, path)) recordWrite(shell, {
		path,
		action: "edit"
	});
}
function withListed(call) {
	const { shell, entry, rest, stdin, dashes = rest.length } = call;
	const [file] = valuesOf$2(call, entry.lists);
	const listed = file && linesOf(shell, inputOf(shell, file, stdin));
	return listed ? {
		...call,
		rest: [...rest, ...listed],
		dashes
	} : call;
}
function recordOutputOptions({ shell, command: { args } }) {
	for (const [index, word] of args.entries()) {
		const [flag, attached] = /^(?:-o|--out(?:put)?(?:-?(?:dir|file|path))?)(?:=(.*)|$)/is.exec(word) ?? [];
		const path = flag && (attached ?? args[index + 1]);
		if (!path) continue;
		if (/^[\w.$/][^=:]*[./]/.test(path) || stat(shell, path)) recordWrite(shell, {
			path,
			action: "write"
		});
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
		for (const path of expandOwnGlob(call, name)) record$1(call, path, role, content);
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
function record$1(call, path, role, content) {
	const { shell, entry, command } = call;
	const tree = isRecursive(call) && !stat(shell, path)?.isFile();
	if (role === "read") return recordRead(shell, {
		path,
		...tree && { tree },
		...entry.quiet && { quiet: true }
	});
	if (entry.formats && isFolder(shell, path)) {
		command.formats ??= {
			folders: [],
			endings: entry.formats.split(" ")
		};
		command.formats.folders.push((0, node_path.resolve)(shell.cwd, path));
		if (entry.ignoreFile) command.formats.ignoreFile = locate(shell.cwd, entry.ignoreFile);
	}
	recordWrite(shell, {
		path,
		action: role,
		content,
		tree,
		link: entry.link
	});
	if (role === "delete" && entry.link) shell.folders.set(locate(shell.cwd, path), false);
	if (role === "delete" && isRecursive(call) && path) (command.removes ??= []).push(locate(shell.cwd, path) + (path.endsWith("/") ? "/" : ""));
}
// tooling/src/shell/effects/inline-lists.ts
var TOKEN$1 = /'[^'\n]{0,999}'|"[^"\n]{0,999}"|[,()[\]{}]/g;
function itemsOf(text) {
	const items = [];
	let start = 0;
	let depth = 0;
	for (const { 0: token, index } of text.matchAll(TOKEN$1)) if ("([{".includes(token)) depth++;
	else if (")]}".includes(token) && depth-- === 0) return [...items, text.slice(start, index)];
	else if (token === "," && depth === 0) {
		items.push(text.slice(start, index));
		start = index + 1;
	}
	return [...items, text.slice(start)];
}
// tooling/src/shell/effects/inline-bindings.ts
var ASSIGNMENT = /(?<![\w$.])(\$?\w{1,60})(?: ?= ?(?![=>])|(?<=for \w{1,60}) in |(?<=(?:const|let) \w{1,60}) of )(?=(\[[^\]]{1,999}\]|(?:\[\d:\d?\]|[^;:\n]){1,300}))/g;
var ARGUMENT_NAMES = /(?<![\w,] ?)(\w{1,60}(?:, ?\w{1,60}){0,9})\]? = ((?:sys|process)\.argv(?:\[\d:\d?\]|\.slice\(\d\)))/g;
var FUNCTION = /\b(?:(?:def|function) (\w{1,60}) ?|(\w{1,60}) = (?=\([\w, ]{0,99}\) =>))\(([^()\n]{1,200})\)/g;
var PAIRS = /\bfor (?:\((?:const|let) \[)?(\w{1,60}), ?\w{1,60}(?:, ?\w{1,60})?\]? (?:in|of) (?:Object\.entries\()?(\w{1,60}|(?=[[{]))/g;
var KEY = /(?<=[{,]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=:)|(?<=[[,]\s{0,40}[([]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=,)/g;
var PAIR_CALLBACK = /\bObject\.entries\((\w{1,60})\)\.(?:forEach|map)\((?:async )?\(\[(\w{1,60})/g;
var CALLBACK = /(\[[^[\]]{1,999}\]|(?<![\w.])[\w.]{1,60}?(?:\([^()\n]{0,200}\))?)(?:\.filter\([\w.]{1,60}\))?\.(?:forEach|map)\((?:async )?\(?(\w{1,60})/g;
var WALK = /\bfor (\w{1,60}), ?\w{1,60}, ?(\w{1,60}) in os\.walk\(([^()\n]{1,200})\)/g;
var bind = (name, at, text) => ({
	name,
	at,
	values: [{
		text,
		at
	}]
});
function bindingsIn(shell, code) {
	const found = [
		...assignments(code),
		...argumentNames(code),
		...walks(code),
		...loopsOverPairs(shell, code),
		...callbacks(shell, code),
		...parameters(shell, code)
	];
	const bindings = new Map();
	for (const binding of found.sort((a, b) => a.at - b.at)) {
		if (!bindings.has(binding.name)) bindings.set(binding.name, []);
		bindings.get(binding.name)?.push(binding);
	}
	return bindings;
}
function* assignments(code) {
	for (const { 1: name = "", 2: value = "", index } of code.matchAll(ASSIGNMENT)) {
		const text = value.replace(/, ?\w+ ?=(?!True).*/, "");
		const before = code.slice(Math.max(0, index - 300), index);
		const [uses = ""] = before.endsWith(" for ") && /[[(][^\n;:]*$/.exec(before) || [];
		yield bind(name, index - uses.length, text);
	}
}
function* argumentNames(code) {
	for (const { 0: whole, 1: list = "", 2: source, index } of code.matchAll(ARGUMENT_NAMES)) {
		if (!list.includes(",") && !whole.includes("] = ")) continue;
		yield* list.split(/, ?/).map((name, place) => bind(name, index + whole.length, `${source}[${place}]`));
	}
}
function* walks(code) {
	for (const { 0: whole, 1: folder = "", 2: files = "", 3: start, index } of code.matchAll(WALK)) {
		yield bind(folder, index + whole.length, `${start} / "**"`);
		yield bind(files, index + whole.length, "\"*\"");
	}
}
function* loopsOverPairs(shell, code) {
	for (const { 0: whole, 1: name = "", 2: table, index } of code.matchAll(PAIRS)) {
		shell.spend("characters", code.length);
		yield bind(name, index, keysIn(table ? tableBefore(code, table, index) : code.slice(index + whole.length)));
	}
}
function* callbacks(shell, code) {
	for (const { 1: list = "", 2: name = "", index } of code.matchAll(CALLBACK)) yield bind(name, index, list);
	for (const { 1: table = "", 2: name = "", index } of code.matchAll(PAIR_CALLBACK)) {
		shell.spend("characters", code.length);
		yield bind(name, index, keysIn(tableBefore(code, table, index)));
	}
}
function tableBefore(code, name, at) {
	const start = code.lastIndexOf(`${name} = `, at);
	return start < 0 ? "" : code.slice(start, at);
}
function keysIn(text) {
	const [table] = text.split(/[\]}][:;)]*\n/, 1);
	return `[${table?.match(KEY)?.join() ?? ""}]`;
}
function* parameters(shell, code) {
	for (const { 0: header, 1: declared, 2: assigned, 3: list = "", index } of code.matchAll(FUNCTION)) {
		shell.spend("characters", code.length);
		const call = new RegExp(String.raw`(?<![\w.]|def |function )${declared ?? assigned}\(\s*([^\n]{1,300})`, "g");
		const calls = [...code.matchAll(call)].map(({ 1: text = "", index: at }) => ({
			args: itemsOf(text),
			at
		}));
		for (const [position, parameter] of list.split(",").entries()) {
			shell.spend("words", calls.length);
			const name = /\w+/.exec(parameter)?.[0] ?? "";
			const [, preset = "?"] = parameter.split("=");
			const values = calls.map(({ args, at }) => {
				return {
					text: args.find((arg) => arg.trimStart().startsWith(`${name}=`)) ?? (args[position]?.trim() || preset),
					at
				};
			});
			yield {
				name,
				at: index + header.length - 1,
				values
			};
		}
	}
}
// tooling/src/shell/effects/inline-filters.ts
var SKIP = /\bif\b[^\n]{0,300}(?:\n\s{0,40})?\b(?:continue|return)\b|\bif\b[^\n]{0,300}(?:\bnot\b|!)[^\n]{0,300}/g;
var ENDING = /(?:\.ends[wW]ith\(\(?|suffix (?:==|!=|in|not in) [({[]?)((?:['"]\.\w{1,9}['"],? ?){1,20})/g;
var COLLECTION = /(?<= in )\w{1,60}|\b\w{1,60}(?=\.(?:has|includes)\()/g;
function picked(code, bindings) {
	const endings = [...code.matchAll(ENDING)].flatMap((match) => match[1]?.match(/\.\w+/g) ?? []);
	const tests = code.match(SKIP) ?? [];
	const excludes = (test) => /\b(continue|return)$/.test(test) !== /\bnot\b|!\w/.test(test);
	const lists = [...new Set(tests.filter(excludes).flatMap((test) => test.match(COLLECTION) ?? []))].map((name) => bindings.get(name)?.[0]?.values[0]?.text ?? "");
	const skipped = [...tests, ...lists].flatMap((test) => test.match(/(?<=['"](?:\.?\/)?)[\w.-][\w./-]*?(?=\/?['"])/g) ?? []);
	return (path) => (endings.length === 0 || endings.some((ending) => path.endsWith(ending))) && !skipped.some((name) => `/${path}/`.includes(`/${name}/`));
}
// tooling/src/shell/effects/inline-names.ts
var TOKEN = /[rf]?'[^']*'|[rf]?"[^"]*"|`[^`]*`|[\w$.]+(?:\[\d\]|\(\))?|\S/g;
var JOINER = /^([/,()]|sorted|list|str|(pathlib\.)?Path|((os\.)?path\.|File\.)?(join|resolve|abspath|expanduser)|\.(resolve|expanduser)\(\)|__dirname|(os\.getcwd|process\.cwd|Path\.cwd)\(\))$/;
var HOME = /^((pathlib\.)?Path\.home|os\.homedir)\(\)$/;
var NEXT_LISTING = /(?<=\)) \+ (?=(?:list\(|sorted\()?(?:glob\.|Path\([^()]{0,200}\)\.r?glob))/;
var ARGUMENTS = /^\s*(?:sys\.argv\[|process\.argv\.slice\()(\d)(?::\d?\]|\))(?:\[(\d)\])?/;
var KEYWORD = /^\s*\w{1,60}=(?!=)/;
var SPELLINGS = [
	[/(['"])([^'"%]*)%s([^'"%]*)\1 ?% ?(\w+)/, "f\"$2{$4}$3\""],
	[/(['"])([^'"{]*)\{\}([^'"{]*)\1\.format\((\w+)\)/, "f\"$2{$4}$3\""],
	[/\bos\.(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"][\])]/g, "process.env.$1"],
	[/\b(glob\.i?glob|Dir\.glob|(fs\.)?globSync)|, ?recursive=True|\) ?\{.*/g, ""],
	[/\$ENV\{HOME\}/, "~"],
	[/\b(pathlib\.)?Path\.cwd\(\)\.parent\b/, "\"..\""],
	[/\.(glob|joinpath)\(/, "/("],
	[/\.rglob\(/, "/\"**\"/("],
	[/\.iterdir\(\)/, "/\"*\""],
	[/^(sorted\(|await )?(os\.listdir|(fsp?\.)?readdir(Sync)?)\(.*/, "\"*\""]
];
var MOST_STEPS = 4;
function nameReader(call, code) {
	const { shell, rest } = call;
	const home = homeOf(shell);
	let isPicked;
	const moves = [...code.matchAll(/\bchdir\(([^\n;]{1,200})/g)];
	const bindings = bindingsIn(shell, code);
	const argv = hasFlag(call, call.entry.inline) || code.includes("process.argv") ? ["", ...rest] : rest;
	function read(given, at, steps) {
		const expression = given.replace(KEYWORD, "");
		shell.spend("characters", expression.length);
		const [opening] = /^\s*(?:\[|\((?=['"][^()]*,))/.exec(expression) ?? [];
		if (opening) return itemsOf(expression.slice(opening.length)).filter((item) => item.trim()).flatMap((item) => read(item, at, steps));
		const listings = expression.split(NEXT_LISTING);
		if (listings.length > 1) return listings.flatMap((listing) => read(listing, at, steps));
		const [, from, place] = ARGUMENTS.exec(expression) ?? [];
		if (from) return argv.slice(Number(from)).filter((_, index) => !place || index === Number(place));
		let paths = [""];
		let glue = "/";
		const plain = SPELLINGS.reduce((text, [other, usual]) => text.replace(other, usual), expression);
		for (const token of plain.match(TOKEN) ?? []) {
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
		const paths = last && steps > 0 ? last.values.flatMap(({ text, at }) => read(text, at, steps - 1)) : [];
		if (field === "parent") return paths.map((path) => (0, node_path.dirname)(path));
		if (field === "name") return paths.map((path) => (0, node_path.basename)(path));
		return field ? [] : paths;
	}
	function foldersAt(at) {
		shell.spend("characters", moves.length);
		const move = moves.findLast(({ index }) => index < at);
		return move ? read(move[1] ?? "", move.index, MOST_STEPS) : [""];
	}
	function expand(name) {
		if (!name.includes("*")) return [name];
		isPicked ??= picked(code, bindings);
		return expandGlob(shell, name).filter(isPicked);
	}
	const textsOf = (expression, at) => read(expression, at, MOST_STEPS).filter(Boolean);
	return {
		textsOf,
		pathsOf: (expression, at) => product(foldersAt(at), textsOf(expression, at), "/").flatMap(expand)
	};
}
// tooling/src/shell/effects/inline-uses.ts
var ARGUMENT = String.raw`(?:[^(),\n]|\((?:[^()\n]|\([^()\n]{0,200}\)){0,200}\)){1,200}`;
var FIRST = String.raw`\(\s{0,40}(${ARGUMENT})\s{0,40}[,)]`;
var SECOND = String.raw`\(${ARGUMENT},(${ARGUMENT})[,)]`;
var RECEIVER = String.raw`(?<![\w.])((?:pathlib\.)?(?:Path)?\([^()\n]{0,200}(?:\([^()\n]{0,200}\)[^()\n]{0,200})?\)|\w{1,60}(?:\.parent)?)`;
var MODE = String.raw`\s{0,9}(?:mode ?= ?)?['"](?:[wax]|r[bt]?\+)[bt+]{0,2}['"]`;
var perlOpen = (mode) => String.raw`\bopen[ (]{1,3}(?:my )?\$?\w{1,60}, ?['"](?:${mode})(?::[\w()-]{1,30})?['"], ?([^ ),;]{1,200})`;
var PROMISED = String.raw`(?:fsp?\.|promises\.|await )`;
var WRITERS = String.raw`(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write|(?:chmod|truncate)Sync|os\.(?:chmod|truncate|utime)|\w{1,60}\.to_(?:csv|json)`;
var REMOVERS = String.raw`(?:unlink|rm|rmdir)Sync|${PROMISED}(?:unlink|rm)|remove_tree|FileUtils\.rm\w{0,3}|os\.(?:remove|unlink|rmdir)|shutil\.rmtree|File\.delete`;
var READERS = String.raw`read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|(?:File|IO)\.read(?:lines)?|dotenv_values`;
var COPIERS = String.raw`shutil\.copy\w{0,4}|(?:copyFile|cp|symlink)Sync|${PROMISED}(?:copyFile|cp)|os\.symlink|FileUtils\.cp`;
var MOVERS = String.raw`shutil\.move|os\.(?:rename|replace)|renameSync|${PROMISED}rename|FileUtils\.mv`;
var USES = {
	write: [
		String.raw`\b(?:${WRITERS})${FIRST}`,
		String.raw`\b(?:${COPIERS}|${MOVERS})${SECOND}`,
		String.raw`\bf?open${FIRST}${MODE}`,
		String.raw`${RECEIVER}\.(?:write_text\(|write_bytes\(|touch\(|chmod\(|open\(${MODE})`,
		String.raw`\bfileinput\.(?:input|FileInput)${FIRST} ?inplace ?= ?[T1]`,
		String.raw`(?<![\w.])(?:\w{1,60}|Path\([^()\n]{0,200}\))\.(?:rename|replace)\((${ARGUMENT})\)`,
		perlOpen(String.raw`\+?>>?|\+<`)
	],
	mkdir: [String.raw`\b(?:os\.makedirs|os\.mkdir|mkdirSync|${PROMISED}mkdir)${FIRST}`, String.raw`${RECEIVER}\.mkdir\(`],
	delete: [
		String.raw`\b(?:${REMOVERS}|${MOVERS})${FIRST}`,
		String.raw`${RECEIVER}\.(?:unlink|rename)\(`,
		String.raw`\bunlink[ (]("[^"\n]{1,200}"|'[^'\n]{1,200}')`
	],
	read: [
		String.raw`\b(?:${READERS}|${COPIERS})${FIRST}`,
		String.raw`\bf?open${FIRST}(?!${MODE})`,
		String.raw`${RECEIVER}\.read_(?:text|bytes)\(`,
		String.raw`\.read${FIRST}`,
		perlOpen(String.raw`\+?<`)
	]
};
// tooling/src/shell/effects/inline.ts
var QUOTED = /'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|(?<=^|\s)(?:#|\/\/).*|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`[^`]*`?/g;
function recordScriptFiles(call, script) {
	const code = codeOnly(script);
	const names = nameReader(call, code);
	for (const [use, sources] of Object.entries(USES)) for (const match of sources.flatMap((source) => [...code.matchAll(new RegExp(source, "g"))])) for (const path of names.pathsOf(match[1] ?? "", match.index)) record(call, use, path, match[0]);
	followStarted(call, code, names);
}
function codeOnly(script) {
	return script.replace(QUOTED, (text) => {
		if (/^[#/]/.test(text)) return "";
		return /\w\(|\n/.test(text) ? "\"\"" : text;
	});
}
var STARTED = /\b(?:system|popen|subprocess\.\w{1,20}|exec(?:File)?Sync|spawnSync)\((?:((?:[\s[]{0,40}(?:'[^'\n]{0,999}'|"[^"\n]{0,999}"|`[^`\n]{0,999}`),?){1,99})|(\w{1,60})[,)])/g;
function followStarted({ shell }, code, names) {
	for (const { 1: strings = "", 2: variable, index } of code.matchAll(STARTED)) {
		const words = [...strings.matchAll(/(['"`])(.*?)\1/g)].map((match) => match[2] ?? "");
		if (words.length > 1) invoke(subshell(shell), words, {});
		else if (!variable) followLine(shell, words[0] ?? "");
		else {
			const lines = names.textsOf(variable, index);
			if (lines[0]?.includes(" ")) for (const line of lines) followLine(shell, line);
		}
	}
}
function followLine(shell, line) {
	if (!/['"`\\(]/.test(line)) walkLine(subshell(shell), line, {});
}
function record({ shell, command }, use, path, text) {
	switch (use) {
		case "read":
			recordRead(shell, { path });
			break;
		case "mkdir":
			if (!isFolder(shell, path)) recordWrite(shell, {
				path,
				action: "write"
			});
			break;
		case "delete": {
			const tree = isFolder(shell, path);
			recordWrite(shell, {
				path,
				action: "delete",
				link: true,
				tree
			});
			if (removesTree(text, tree)) (command.removes ??= []).push(locate(shell.cwd, path));
			break;
		}
		case "write":
			recordWrite(shell, {
				path,
				action: "write",
				content: command.script
			});
			(command.scriptWrites ??= []).push(locate(shell.cwd, path));
	}
}
function removesTree(text, isOnFolder) {
	return /rmtree|rm_r|remove_tree/.test(text) || /\brm/.test(text) && (isOnFolder || text.endsWith(","));
}
// tooling/src/shell/effects/sed.ts
var LONGEST_SCRIPT = 200;
function sed(call) {
	const suffix = hasFlag(call, "-i") && call.rest.length > 1 && /^(\.\w+)?$/.test(call.rest[0] ?? "-");
	const given = valuesOf$2(call, "-e --expression");
	const rest = suffix && (given.length === 0 || call.rest[0] === "") ? call.rest.slice(1) : call.rest;
	const script = given.length > 0 ? given.join("\n") : rest[0] ?? "";
	recordOperands(call, fileOperands({
		...call,
		rest
	}), addedBy(script));
	for (const [, verb, path = ""] of script.matchAll(/(?:^|[;{/\d$])g?([rw]) +([^\s;}]+)$/gm)) if (verb === "r") recordRead(call.shell, { path });
	else recordWrite(call.shell, {
		path,
		action: "write"
	});
	return fileOperands(call).length === 0 ? substituted(call, script) : {};
}
function substituted({ shell, stdin }, script) {
	const [from, to, flags] = script.replaceAll("\\/", "\n").split(script[1] ?? "").slice(1);
	if (script[0] !== "s" || !from || to === void 0 || !/^g?$/.test(flags ?? "-")) return {};
	if (!(/^\^?([\w/\n -]|\\?\.)*\$?$/.test(from) && !/[&\\]/.test(to)) || script.length > LONGEST_SCRIPT) return {};
	const pattern = new RegExp(from.replaceAll("\n", "/"), flags);
	const replacement = () => to.replaceAll("\n", "/");
	const rename = (name) => {
		shell.spend("characters", name.length * (to.length + 1));
		return name.replace(pattern, replacement);
	};
	return { names: () => linesOf(shell, stdin)?.map(rename) };
}
function addedBy(script) {
	return script.replace(/\bs([/|#,@])(?:\\.|(?!\1)[^\\\n]){0,999}\1((?:\\.|(?!\1)[^\\\n]){0,999})\1\w*/g, "$2");
}
// tooling/src/shell/effects/runners.ts
function runWrapped(call) {
	const { entry, rest, stdin, command } = call;
	if (valuesOf$2(call, entry.inline).length > 0) return runCode(call);
	const words = call.operands.slice(call.operands.length - rest.length + (entry.wraps ?? 0));
	const start = words.findIndex((word) => !/^(\w+=|--?$)/.test(word));
	if (start < 0) return entry.language ? runCode({
		...call,
		rest: []
	}) : {};
	const shell = ["command", "builtin"].includes(command.program) ? call.shell : subshell(call.shell);
	const variables = words.slice(0, start).filter((word) => word.includes("=")).map((word) => word.split(/=(.*)/s, 2));
	if (variables.length > 0) setEnv(shell, variables);
	return invoke(shell, [words[start].replace(/(?<=\w)@[^/@]*$/, ""), ...words.slice(start + 1)], stdin);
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
	const inline = valuesOf$2(call, entry.inline);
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
	return runLine({
		...call,
		stdin: {}
	}, shell, source.text);
}
function runLine(call, shell, script) {
	const { command, entry, stdin } = call;
	command.script = script;
	shell.spend("characters", script.length);
	const substituted = script.trimStart().startsWith("$(...)") && shell.streams.get("$(...)");
	if (substituted) command.scriptFrom = substituted.from;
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
	exit: ({ shell }) => {
		shell.cwdAfterFailedCd = void 0;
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
	if (shell.found.commands.length === 1 && !folder.includes("$") && !isFolder(shell, folder)) shell.cwdAfterFailedCd = shell.cwd;
	shell.variables.set("OLDPWD", [shell.cwd]);
	shell.cwd = (0, node_path.resolve)(shell.cwd, folder);
}
function exportVariables({ shell, rest }) {
	setEnv(shell, rest.map((word) => {
		const [name = "", ...value] = word.split("=");
		if (value.length > 0) shell.variables.set(name, [value.join("=")]);
		return [name, variable(shell, name)?.[0] ?? `$${name}`];
	}));
}
function readVariables(call) {
	const { shell, stdin, rest } = call;
	const names = rest.length > 0 ? rest : ["REPLY"];
	const line = stdin.text?.split("\n", 1)[0];
	shell.spend("characters", line?.length ?? 0);
	const fields = names.length > 1 || hasFlag(call, "-a") ? line?.trim().split(/\s+/) : line && [line];
	for (const [index, name] of names.entries()) {
		const last = index === names.length - 1;
		const values = fields ? fields.slice(index, last ? void 0 : index + 1) : [UNKNOWN_OUTPUT];
		shell.variables.set(name, hasFlag(call, "-a") ? values : [values.join(" ")]);
	}
}
function readArray({ shell, stdin, rest }) {
	shell.variables.set(rest[0] ?? "MAPFILE", linesOf(shell, stdin) ?? ["$(...)"]);
}
// tooling/src/shell/effects/git.ts
var NAMES_ONLY = [
	"--name-only",
	"-z",
	"--no-renames",
	"--no-relative",
	"--ignore-submodules"
];
var LIST_UNTRACKED = [
	"ls-files",
	"-z",
	"--others"
];
var LISTING = "-m --modified -o --others -d --deleted -i --ignored -c --cached --exclude-standard";
function ownWords({ rest, dashes }) {
	return ["--end-of-options", ...dashes === void 0 ? rest : rest.toSpliced(dashes, 0, "--")];
}
function topOf(shell) {
	for (let folder = shell.cwd; folder !== (0, node_path.dirname)(folder); folder = (0, node_path.dirname)(folder)) {
		shell.spend("characters", folder.length);
		if (stat(shell, `${folder}/.git`)) return folder;
	}
}
var atTop = (shell) => subshell(shell, topOf(shell));
function overwrite(shell, paths = []) {
	const top = atTop(shell);
	for (const path of paths) recordWrite(top, {
		path,
		action: "write",
		link: true
	});
}
function removeUntracked(shell, options) {
	for (const path of namesFromGit(shell, [...LIST_UNTRACKED, ...options]) ?? []) recordWrite(shell, {
		path,
		action: "delete",
		link: true,
		tree: path.endsWith("/")
	});
}
function gitReset({ shell, rest: [commit = "HEAD"] }) {
	overwrite(shell, namesFromGit(shell, [
		"diff",
		...NAMES_ONLY,
		"--end-of-options",
		commit,
		"--"
	]));
}
function gitCheckout(call) {
	const { shell, rest, dashes } = call;
	const first = rest[0] ?? "";
	const isPath = !stat(shell, `.git/refs/heads/${first}`)?.isFile() && (isGlob(first) || first === ":/" || stat(shell, first));
	const paths = rest.slice(dashes ?? (isPath ? 0 : 1));
	putBack(call, rest.slice(0, rest.length - paths.length), paths);
	if (paths.length > 0) call.command.values["--"] = paths;
	else if (hasFlag(call, "-f --force")) gitReset({
		...call,
		rest: []
	});
}
function gitRestore(call) {
	const head = hasFlag(call, "-S --staged") ? ["HEAD"] : [];
	if (call.entry.operands !== "none") putBack(call, [...valuesOf$2(call, "-s --source"), ...head], call.rest);
}
function putBack(call, sources, paths) {
	const question = [
		"diff",
		...NAMES_ONLY,
		"--end-of-options",
		...sources.slice(0, 1),
		"--",
		...paths
	];
	const differing = paths.some((path) => path === "." || path.startsWith(":")) ? namesFromGit(call.shell, question) : void 0;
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
	overwrite(shell, namesFromGit(shell, [
		"stash",
		"show",
		...NAMES_ONLY,
		entry
	]));
}
function gitClean(call) {
	recordOperands(call);
	const standard = hasFlag(call, "-x") ? [] : ["--exclude-standard"];
	const kept = valuesOf$2(call, "-e --exclude").map((glob) => `--exclude=${glob}`);
	const ignored = hasFlag(call, "-X") ? ["--ignored"] : [];
	removeUntracked(call.shell, [
		"--directory",
		...standard,
		...ignored,
		...kept,
		"--",
		...call.rest
	]);
}
function gitList(call) {
	const { shell, rest, flags } = call;
	if (!hasFlag(call, LISTING)) return { names: () => trackedFiles(shell, rest) };
	const options = flags.filter((flag) => includesFlag(LISTING, flag));
	return { names: () => namesFromGit(shell, [
		"ls-files",
		"-z",
		...options,
		"--",
		...rest
	]) };
}
function gitTree({ shell, rest }) {
	return { names: () => trackedFiles(shell, rest.slice(1)) };
}
function gitStatus({ shell, rest }) {
	const status = [
		"status",
		"--porcelain",
		"-z",
		"--no-renames",
		"--ignore-submodules"
	];
	return { names: () => namesFromGit(shell, [
		...status,
		"--",
		...rest
	]) };
}
function gitDiff(call) {
	const { shell, rest, dashes = 1e400, operands } = call;
	const lists = hasFlag(call, "--name-only");
	const quiet = lists || hasFlag(call, "--stat --numstat --name-status --quiet");
	for (const [index, word] of rest.entries()) if (word.includes(":") && index < dashes) recordRead(shell, { path: word.slice(word.indexOf(":") + 1) });
	else if (!quiet && (index >= dashes || stat(shell, word))) recordRead(shell, { path: word });
	const command = operands[0] === "diff" ? ["diff"] : [
		"show",
		"--format=",
		"--no-show-signature"
	];
	const staged = hasFlag(call, "--cached --staged") ? ["--cached"] : [];
	const filters = valuesOf$2(call, "--diff-filter").map((filter) => `--diff-filter=${filter}`);
	const files = () => namesFromGit(shell, [
		...command,
		...NAMES_ONLY,
		...staged,
		...filters,
		...ownWords(call)
	]);
	return lists ? { names: files } : { members: files };
}
function gitArchive(call) {
	const { shell, rest } = call;
	const prefix = valuesOf$2(call, "--prefix")[0] ?? "";
	const archive = { members: () => trackedFiles(shell, rest.slice(1)).map((name) => prefix + name) };
	for (const file of valuesOf$2(call, "-o --output")) shell.streams.set(locate(shell.cwd, file), archive);
	return archive;
}
// tooling/src/shell/effects/printers.ts
var ESCAPES = {
	n: "\n",
	t: "	",
	r: "\r",
	"0": "\0",
	"\\": "\\"
};
var PRINTERS = {
	echo,
	printf,
	cat,
	":": () => ({ text: "" }),
	true: () => ({ text: "" }),
	tr: ({ shell, rest, stdin }) => rest.length === 2 && rest[0] === "\\n" ? { names: () => linesOf(shell, stdin) } : {},
	cut,
	pwd: ({ shell }) => line(shell.cwd),
	dirname: ({ rest: [name] }) => line(name && (0, node_path.dirname)(name)),
	basename: ({ rest: [name, suffix] }) => line(name && (0, node_path.basename)(name, suffix)),
	realpath: absolute,
	readlink: (call) => hasFlag(call, "-f -e -m") ? absolute(call) : void 0,
	which: ({ rest: [name] }) => ({ names: () => name ? [name] : void 0 }),
	mktemp,
	ls: listFolders,
	git: (call) => hasFlag(call, "--show-toplevel") ? line(topOf(call.shell)) : void 0
};
function line(text) {
	return text === void 0 ? {} : { text: `${text}\n` };
}
function unescape(text) {
	return text.replace(/\\([ntr0\\])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function cat({ shell, rest, stdin }) {
	const streams = (rest.length > 0 ? rest : ["-"]).map((name) => inputOf(shell, name, stdin));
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
	const [name] = valuesOf$2(call, "-v");
	if (name) call.shell.variables.set(name, [text]);
	return { text: name ? "" : text };
}
function cut(call) {
	const [separator = "	"] = valuesOf$2(call, "-d");
	const field = Number(valuesOf$2(call, "-f")[0]);
	const column = Number(valuesOf$2(call, "-c")[0]?.replace(/-$/, ""));
	if (call.rest.length > 0 || !(field || column)) return {};
	if (separator === ":" && field === 1 && call.stdin.members) return { names: call.stdin.members };
	const pick = (text) => field ? text.split(separator)[field - 1] ?? text : text.slice(column - 1);
	return { names: () => linesOf(call.shell, call.stdin)?.map(pick) };
}
function absolute({ shell, rest: [name] }) {
	return line(name && (0, node_path.resolve)(shell.cwd, name));
}
function mktemp(call) {
	const [template] = call.rest;
	const temporary = !template || hasFlag(call, "-t --tmpdir") ? "/tmp" : ".";
	const folder = valuesOf$2(call, "-p --tmpdir")[0] ?? temporary;
	const path = (0, node_path.resolve)(call.shell.cwd, folder, template ?? "tmp.XXXXXXXXXX");
	recordWrite(call.shell, {
		path,
		action: "write"
	});
	if (hasFlag(call, "-d --directory")) call.shell.folders.set(path, true);
	return line(path);
}
// tooling/src/shell/effects/copy.ts
function destinations(call, nameOf = node_path.basename) {
	const folder = call.entry.special === "sync" ? void 0 : valuesOf$2(call, "-t --target-directory")[0];
	const sources = folder ? call.rest : call.rest.slice(0, -1);
	const destination = folder ?? call.rest.at(-1) ?? "";
	const inside = !hasFlag(call, "-T --no-target-directory") && (folder || sources.length > 1 || destination.endsWith("/") || isFolder(call.shell, destination));
	return sources.map((source) => [source, inside ? joinName(destination, nameOf(source)) : destination]);
}
function copy(call) {
	const nameOf = hasFlag(call, "--parents") ? (source) => source : node_path.basename;
	for (const [source, target] of destinations(call, nameOf)) transfer(call, source, target);
}
function move(call) {
	const { shell } = call;
	for (const [source, target] of destinations(call)) {
		const tree = isFolder(shell, source);
		recordWrite(shell, {
			path: source,
			action: "delete",
			link: true,
			tree
		});
		recordWrite(shell, {
			path: target,
			action: "write",
			link: true,
			tree
		});
		if (tree) shell.folders.set((0, node_path.resolve)(shell.cwd, target), true);
	}
}
function link(call) {
	const alone = call.rest.length === 1 && !hasFlag(call, "-t --target-directory");
	const flags = call.rest.length === 2 && hasFlag(call, "-n -h") && !call.rest[1]?.endsWith("/") ? ["-T"] : call.flags;
	for (const [, path] of destinations({
		...call,
		flags,
		rest: alone ? [...call.rest, "."] : call.rest
	})) recordWrite(call.shell, {
		path,
		action: "write",
		link: true
	});
}
function mkdir(call) {
	const { shell } = call;
	for (const path of call.rest) {
		if (isFolder(shell, path)) continue;
		recordWrite(shell, {
			path,
			action: "write"
		});
		for (let folder = (0, node_path.resolve)(shell.cwd, path); !shell.folders.get(folder); folder = (0, node_path.dirname)(folder)) {
			shell.spend("characters", folder.length);
			shell.folders.set(folder, true);
		}
	}
}
var withoutMachine = (name) => name.replace(/^[^/:]+:/, "");
var isRemote = (name) => withoutMachine(name) !== name;
function sync(call) {
	const { shell, rest, command } = call;
	const nameOf = (source) => command.program === "rsync" && source.endsWith("/") ? "." : (0, node_path.basename)(withoutMachine(source));
	const excluded = valuesOf$2(call, "--exclude").map((glob) => glob.replace(/^\/|\/$/g, ""));
	const isExcluded = anyGlobMatcher(excluded);
	const deletes = excluded.length === 0 && call.flags.some((flag) => flag.startsWith("--del"));
	for (const [source, target] of destinations(call, nameOf)) {
		if (hasFlag(call, "--remove-source-files")) recordWrite(shell, {
			path: source,
			action: "delete",
			tree: true
		});
		if (isRemote(rest.at(-1) ?? "")) recordRead(shell, {
			path: source,
			tree: isFolder(shell, source)
		});
		else if (isRemote(source)) recordWrite(shell, {
			path: target,
			action: "write"
		});
		else transfer(call, source, target, isExcluded);
		if (deletes && !isRemote(target)) {
			recordWrite(shell, {
				path: target,
				action: "write",
				tree: true
			});
			(command.removes ??= []).push(locate(shell.cwd, `${target}/${UNKNOWN_OUTPUT}`));
		}
	}
}
function transfer(call, source, target, skips) {
	const { shell } = call;
	const tree = isRecursive(call) && isFolder(shell, source);
	recordRead(shell, tree ? {
		path: source,
		tree
	} : { path: source });
	if (!tree || !stat(shell, target)) {
		if (tree) shell.folders.set((0, node_path.resolve)(shell.cwd, target), true);
		return recordWrite(shell, {
			path: target,
			action: "write",
			tree
		});
	}
	recordWrite(shell, {
		path: target,
		action: "write"
	});
	walkFolder(shell, source, (name, entry) => {
		const below = name.slice(joinName(source, "").length);
		if (skips?.(entry.name) || skips?.(below)) return false;
		const path = joinName(target, below);
		const merges = entry.isDirectory() && isFolder(shell, path);
		if (!merges) recordWrite(shell, {
			path,
			action: "write",
			tree: entry.isDirectory()
		});
		return merges;
	});
}
// tooling/src/shell/effects/downloads.ts
var SENDING = "-d --data --data-binary --data-urlencode --json -F --form -H --header";
var remoteName = (url) => url.split(/[?#]/, 1)[0]?.split("/").at(-1) ?? "";
function curl(call) {
	const { shell } = call;
	const folder = valuesOf$2(call, "--output-dir")[0] ?? "";
	const remote = hasFlag(call, "-O --remote-name --remote-name-all") ? call.rest.map(remoteName) : [];
	for (const name of [...valuesOf$2(call, "-o --output"), ...remote]) recordWrite(shell, {
		path: joinName(folder, name),
		action: "write"
	});
	for (const data of valuesOf$2(call, SENDING)) {
		const [, path] = /^(?:[\w-]*=?@|[\w-]+=<)([^;]+)/.exec(data) ?? [];
		if (path) recordRead(shell, { path });
	}
	for (const url of call.rest) if (url.startsWith("file://")) recordRead(shell, { path: url.slice(7) });
}
function wget(call) {
	if (hasFlag(call, "-O --output-document --spider")) return;
	const folder = valuesOf$2(call, "-P --directory-prefix")[0] ?? "";
	for (const url of call.rest) recordWrite(call.shell, {
		path: joinName(folder, remoteName(url) || "index.html"),
		action: "write"
	});
}
// tooling/src/shell/effects/editors.ts
function tee(call) {
	recordOperands(call, call.rest, call.stdin.text);
	const { shell, stdin } = call;
	if (!hasFlag(call, "-a --append")) for (const name of call.rest) shell.streams.set(locate(shell.cwd, name), {
		...stdin,
		from: void 0
	});
	return stdin;
}
function awk(call) {
	const inPlace = valuesOf$2(call, "-i --include").includes("inplace");
	const files = fileOperands(call).filter((name) => !/^\w+=/.test(name));
	recordOperands({
		...call,
		entry: { operands: inPlace ? "edit" : "read" }
	}, files);
	const [program = ""] = call.rest;
	for (const [, path = ""] of program.matchAll(/\bprintf?\b[^;{}>\n]{0,200}>>? ?"([^"]+)"/g)) recordWrite(call.shell, {
		path,
		action: "write"
	});
	const [, field] = /^\{ ?print \$(\d|NF) ?\}$/.exec(program) ?? [];
	const [separator] = valuesOf$2(call, "-F");
	if (separator === ":" && field === "1" && call.stdin.members) return { names: call.stdin.members };
	const pick = (line) => line.trim().split(separator ?? /\s+/).at(field === "NF" ? -1 : Number(field) - 1) ?? "";
	return field && files.length === 0 ? { names: () => linesOf(call.shell, call.stdin)?.map(pick) } : {};
}
function vim(call) {
	const commands = [...valuesOf$2(call, "-c"), ...call.rest.filter((word) => word.startsWith("+"))];
	const quits = commands.some((text) => /\bq(a|uit)?!?$/.test(text));
	const saves = commands.some((text) => /(^|[|:+ ])(w|wq|wq?a|x|xa|write|up|update)\b/.test(text));
	const files = call.rest.filter((word) => !commands.includes(word));
	recordOperands(quits && !saves ? {
		...call,
		entry: READER
	} : call, files);
}
function ed(call) {
	const { text = "" } = call.stdin;
	const saves = [...text.matchAll(/^[\d,$%.]{0,20}[wW]q?(?: +(\S.*))? *$/gm)].map(([, path]) => path);
	recordOperands((saves.length > 0 ? !saves.includes(void 0) : /^q$/im.test(text)) ? {
		...call,
		entry: READER
	} : call);
	for (const path of saves) if (path) recordWrite(call.shell, {
		path,
		action: "write"
	});
}
function dd({ shell, rest, stdin }) {
	for (const word of rest) {
		if (word.startsWith("if=")) recordRead(shell, { path: word.slice(3) });
		if (word.startsWith("of=")) recordWrite(shell, {
			path: word.slice(3),
			action: "write",
			content: stdin.text
		});
	}
}
// tooling/src/shell/may-match.ts
var REPEATED = String.raw`(?:\\?(?:[*?]|\{[\d,]*\\?\}))`;
var ANY_ONE = /\\\\|(?<!\\)\[\^?\]?(?:\[:\w{1,9}:\]|[^\]]){0,99}\]/g;
var OPTIONAL = String.raw`\\?\((?:[^()]|\([^()]{0,200}\)){1,200}\)${REPEATED}`;
var NOT_PLAIN = String.raw`\\?.${REPEATED}+|\\[\w<>()+]|(?<!\\)[.^$+()]`;
var CHOICE = /\\?\(([^()]{1,200}?)\\?\)/;
function mayMatch(pattern) {
	const alternatives = alternativesOf(pattern.replace(ANY_ONE, ".").replace(new RegExp(OPTIONAL, "g"), ".")).map(plainStretches);
	return (text) => {
		const lines = `\n${text}\n`;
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
	return alternative.replace(/^\^|(?<!\\)\$$/g, "\n").split(new RegExp(NOT_PLAIN)).map((stretch) => stretch.replaceAll("\\", ""));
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
		const matches = globMatcher(value, word[1] === "i");
		return word === "-name" || word === "-iname" ? ({ name }) => matches(name) : ({ path }) => matches(path);
	}
	switch (word) {
		case "-type": return ({ type }) => value.includes(type);
		case "-regex": {
			const matches = mayMatch(value);
			return ({ path }) => matches(path);
		}
		case "-prune": return (found) => {
			found.pruned = true;
			return true;
		};
		case "-empty": return ({ shell, path, type }) => type === "d" ? entriesOf$1(shell, path).length === 0 : stat(shell, path)?.size === 0;
		case "-mtime":
		case "-mmin": return ({ shell, path }) => {
			const age = Date.now() - (stat(shell, path)?.mtimeMs ?? 0);
			return compare(Math.floor(age / (word === "-mmin" ? 6e4 : 864e5)), value);
		};
		case "-size": {
			const unit = {
				c: 1,
				k: 1024,
				M: 2 ** 20,
				G: 2 ** 30
			}[value.slice(-1)] ?? 512;
			return ({ shell, path }) => compare(Math.ceil((stat(shell, path)?.size ?? 0) / unit), value);
		}
		default: return () => void 0;
	}
}
function compare(actual, wanted) {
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
		maxDepth: 1e400,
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
		if (includesFlag("-delete -print -print0", word)) return act({
			name: word,
			selected: []
		}, true);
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
		const action = {
			name,
			words: words.slice(start, at),
			batch: words[at] === "+",
			selected: []
		};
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
	let run = parseOr();
	if (search.actions.length === 0) run = allOf([run, act({
		name: "-print",
		selected: []
	}, true)]);
	return {
		...search,
		test: {
			run,
			size: words.length
		}
	};
}
// tooling/src/shell/effects/find.ts
function find(call, args = call.command.args) {
	const search = parseFind(args);
	for (const path of search.outputs) recordWrite(call.shell, {
		path,
		action: "write"
	});
	let searched = false;
	const selected = (action) => {
		if (!searched) run(call, search);
		searched = true;
		return action.selected;
	};
	const outputs = [];
	for (const action of search.actions) {
		if (action.name === "-delete") remove(call, selected(action));
		else if (action.words) outputs.push(...execute(call, action, pathsOf(call, search, selected(action))));
		if (action.name === "-delete" || action.words?.[0] === "rm") {
			const below = search.narrowed ? `/${UNKNOWN_OUTPUT}` : "";
			call.command.removes = search.starts.map((start) => locate(call.shell.cwd, start + below));
		}
	}
	const printing = search.actions.filter(({ name }) => name.startsWith("-print"));
	const names = () => [...printing.length > 0 ? pathsOf(call, search, printing.flatMap(selected)) : [], ...outputs.flatMap((output) => output.names?.() ?? [])];
	return { names };
}
function pathsOf({ shell }, { starts: [start = "."], narrowed }, selected) {
	if (selected.length > 0) return selected.map(({ path }) => path);
	const isHere = stat(shell, start) && !(0, node_path.relative)(shell.cwd, (0, node_path.resolve)(shell.cwd, start)).startsWith("..");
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
		if (!visit({
			shell,
			path,
			name: (0, node_path.basename)(path),
			type
		}, 0) || type !== "d") continue;
		walkFolder(shell, path, (below, entry, depth) => visit({
			shell,
			path: below,
			name: entry.name,
			type: typeOf(entry)
		}, depth));
	}
}
function typeOf(entry) {
	if (entry.isDirectory()) return "d";
	return entry.isSymbolicLink() ? "l" : "f";
}
function remove({ shell }, selected) {
	for (const { path } of selected) recordWrite(shell, {
		path,
		action: "delete",
		link: true
	});
}
function execute({ shell }, action, paths) {
	const { name, words = [], batch } = action;
	const inFolder = name.endsWith("dir");
	if (batch && !inFolder) return [invoke(subshell(shell), [...words.slice(0, -1), ...paths], {})];
	return paths.map((path) => {
		const cwd = inFolder ? locate(shell.cwd, (0, node_path.dirname)(path)) : shell.cwd;
		const given = inFolder ? `./${(0, node_path.basename)(path)}` : path;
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
	return find(call, [
		...searchOf(readArgs("fd", args.slice(0, at))),
		"-exec",
		...words,
		";"
	]);
}
function searchOf(args) {
	const [pattern = "", ...starts] = args.rest;
	const hidden = hasFlag(args, "-H --hidden") ? ".git" : ".?*";
	const skipped = [
		...valuesOf$2(args, "-E --exclude"),
		"node_modules",
		hidden
	];
	const endings = valuesOf$2(args, "-e --extension").flatMap((ending) => [
		"-o",
		"-name",
		`*.${ending}`
	]);
	return [
		...starts,
		...[
			"-mindepth",
			"1",
			...valuesOf$2(args, "-d --max-depth").flatMap((depth) => ["-maxdepth", depth])
		],
		...skipped.flatMap((glob) => [
			"-name",
			glob,
			"-prune",
			"-o"
		]),
		...["-iname", hasFlag(args, "-g --glob") ? pattern : asGlob(pattern)],
		...valuesOf$2(args, "-t --type").flatMap((type) => ["-type", type.slice(0, 1)]),
		...endings.length > 0 ? [
			"(",
			...endings.slice(1),
			")"
		] : []
	];
}
function asGlob(regex) {
	return `*${regex}*`.replace(/\*\^|\$\*$|\\/g, "").replace(/\.[*+]|^\*\.\*$/g, "*");
}
// tooling/src/shell/effects/grep.ts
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
	recordOperands(hasFlag(call, "--include --exclude --exclude-dir") ? {
		...call,
		entry: {
			...entry,
			recursive: void 0
		}
	} : call, starts);
	if ((isRecursive(call) || hasFlag(call, "-u --unrestricted --no-ignore --no-ignore-vcs")) && !entry.quiet && entry.operands === "read") call.command.searches = starts.filter((start) => isFolder(shell, start)).map((start) => (0, node_path.resolve)(shell.cwd, start));
	if (!hasFlag(call, "--files") && !entry.quiet) recordIncluded(call, starts);
	if (starts.length === 0) {
		const finds = finder(call);
		const keeps = (line) => finds(line) !== hasFlag(call, "-v --invert-match");
		return { names: () => linesOf(shell, stdin)?.filter(keeps) };
	}
	if (!hasFlag(call, `-l --files-with-matches --name-only --files ${WITHOUT}`)) return isRecursive(call) || entry.globs ? { members: () => filesWithMatches(call, starts) } : {};
	return { names: () => filesWithMatches(call, starts) };
}
function recordIncluded(call, starts) {
	for (const glob of valuesOf$2(call, "--include -g --glob")) {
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
	const globs = valuesOf$2(call, "-g --glob");
	const included = [
		...valuesOf$2(call, "--include"),
		...valuesOf$2(call, "-t --type").flatMap(globsOfType),
		...globs.filter((glob) => !glob.startsWith("!"))
	];
	const excluded = [
		...valuesOf$2(call, "--exclude --exclude-dir"),
		...valuesOf$2(call, "-T --type-not").flatMap(globsOfType),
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
	const given = valuesOf$2(call, "-e --regexp");
	const fold = (text) => hasFlag(call, "-i --ignore-case") ? text.toLowerCase() : text;
	const tests = (given.length > 0 ? given : call.rest.slice(0, 1)).map(fold).map((pattern) => {
		call.shell.spend("characters", pattern.length);
		return hasFlag(call, "-F --fixed-strings") ? (text) => text.includes(pattern) : mayMatch(pattern);
	});
	return (text) => tests.some((test) => test(fold(text)));
}
// tooling/src/shell/patch.ts
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;
var ACTIONS = {
	"Add File": "write",
	"Update File": "edit",
	"Delete File": "delete"
};
function parsePatch(text) {
	let begun = false;
	const sections = [];
	for (const line of eachLine(text)) {
		begun ||= line.trim() === "*** Begin Patch";
		if (!begun) continue;
		const [, header, name = ""] = HEADER.exec(line.trim()) ?? [];
		const path = name.trim();
		const section = sections.at(-1);
		if (header && !path) return void 0;
		if (header === "Move to") {
			if (section) section.movedTo = path;
		} else if (header) sections.push({
			path,
			action: ACTIONS[header],
			added: [],
			removed: []
		});
		else if (line.startsWith("+")) section?.added.push(line.slice(1));
		else if (line.startsWith("-")) section?.removed.push(line.slice(1));
	}
	return sections.length > 0 ? sections.flatMap(writesOf) : void 0;
}
function* eachLine(text) {
	for (const [line] of text.matchAll(/[^\n]+/g)) yield line.endsWith("\r") ? line.slice(0, -1) : line;
}
function writesOf({ path, action, movedTo, added, removed }) {
	const deletion = {
		path,
		action: "delete",
		link: true
	};
	if (action === "delete") return [deletion];
	if (action === "write") return [{
		path,
		action,
		content: added.length > 0 ? `${added.join("\n")}\n` : ""
	}];
	const content = added.join("\n");
	if (movedTo) return [deletion, {
		path: movedTo,
		action: "write",
		content
	}];
	return [{
		path,
		action,
		content,
		replaces: removed.join("\n")
	}];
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
	const patches = [...rest.slice(isGit ? 0 : 1), ...valuesOf$2(call, "-i --input")].filter((file) => file !== "-");
	for (const path of patches) recordRead(shell, { path });
	if (hasFlag(call, "-o --output")) return;
	const folder = isGit ? valuesOf$2(call, "--directory")[0] ?? "" : "";
	const isSelected = selection(call);
	const change = (name, action, content) => {
		if (isSelected(name)) recordWrite(shell, {
			path: target ?? joinName(folder, name),
			action,
			content
		});
	};
	const sources = patches.length > 0 ? patches.map((name) => streamOf(shell, name)) : [pipedDiff(call)];
	for (const name of sources.flatMap((source) => source.members?.() ?? [])) change(name, "edit");
	const text = sources.map((source) => inputText(call, source)).join("\n");
	const strip = Number(valuesOf$2(call, "-p --strip")[0] ?? (isGit ? 1 : -1));
	const stripped = (name) => name.split("/").slice(strip).join("/");
	for (const { before, after, added } of sectionsOf(text)) if (after === "/dev/null") change(stripped(before), "delete");
	else if (after || target) change(stripped(after), "edit", added);
	for (const [, side, path = ""] of text.matchAll(/^rename (from|to) (.+)/gm)) change(path, side === "from" ? "delete" : "write");
}
function selection(call) {
	const included = valuesOf$2(call, "--include");
	const isIncluded = anyGlobMatcher(included);
	const isExcluded = anyGlobMatcher(valuesOf$2(call, "--exclude"));
	return (name) => !isExcluded(name) && (included.length === 0 || isIncluded(name));
}
function sectionsOf(diff) {
	return diff.split(/^(?=--- .*\r?\n\+\+\+ )/m).map((section) => {
		const [, before = "", after = ""] = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)/.exec(section) ?? [];
		return {
			before,
			after,
			added: [...section.matchAll(/^\+(?!\+\+ )(.*)/gm)].map((line) => line[1]).join("\n")
		};
	});
}
function pipedDiff({ shell, stdin }) {
	const read = stdin.text ?? stdin.file ?? stdin.members ? void 0 : shell.found.reads.findLast(({ path }) => /\.(patch|diff)$/.test(path));
	return read ? streamOf(shell, read.path) : stdin;
}
function inputText({ shell }, { text, file }) {
	const input = text ?? (file && textOf(shell, file)) ?? "";
	shell.spend("characters", input.length);
	return input;
}
// tooling/src/shell/effects/sqlite.ts
var CHANGE = /(?:^|;)[ \t]{0,40}(?:insert|update|delete|replace|create|drop|alter|vacuum(?! into)|reindex|\.import|\.restore|\.read)\b/im;
var INPUT = /^\.(?:import|read|restore)(?: --?\w{1,20})* ['"]?([^\s'";|-][^\s'";]*)/gim;
var OUTPUT = /(?:^\.(?:output|once|backup|save)|\bvacuum into) ['"]?([^\s'";|-][^\s'";]*)/gim;
function sqlite(call) {
	const { shell, stdin, flags } = call;
	const [path = "", ...statements] = call.rest;
	const script = [
		...valuesOf$2(call, "-cmd"),
		...statements,
		stdin.text ?? ""
	].join("\n");
	const isUnseen = statements.length === 0 && stdin.text === void 0 && Boolean(stdin.file ?? stdin.from);
	for (const [, output = ""] of script.matchAll(OUTPUT)) if (output !== "stdout") recordWrite(shell, {
		path: output,
		action: "write"
	});
	for (const [, input = ""] of script.matchAll(INPUT)) recordRead(shell, { path: input });
	if (path === ":memory:") return;
	recordRead(shell, { path });
	if (!flags.includes("-readonly") && (isUnseen || CHANGE.test(script))) recordWrite(shell, {
		path,
		action: "edit"
	});
}
// tooling/src/shell/effects/unpack.ts
var partsOf = (name) => (0, node_path.normalize)(name).split("/").filter((part) => part !== "" && part !== ".");
function unpack(shell, { archive, format, wanted, excluded, rename }) {
	const tidy = (globs) => globs.map((glob) => partsOf(glob).join("/"));
	const isWanted = anyGlobMatcher(tidy(wanted).flatMap((glob) => [glob, `${glob}/*`]));
	const reach = (glob) => format === "tar" ? [
		glob,
		`${glob}/*`,
		`*/${glob}`,
		`*/${glob}/*`
	] : [glob];
	const isExcluded = anyGlobMatcher(tidy(excluded).flatMap(reach));
	const listed = membersOf(shell, archive, format)?.filter((name) => !name.endsWith("/")).map(partsOf);
	shell.spend("characters", (listed?.length ?? 0) * (wanted.length + excluded.length));
	const found = listed?.filter((parts) => wanted.length === 0 || isWanted(parts.join("/")));
	const members = found?.length ? found : wanted.map(partsOf);
	const isThere = memo((name) => stat(shell, name) !== void 0);
	const paths = members.filter((parts) => !isExcluded(parts.join("/"))).map(rename).map((parts) => isThere(parts[0] ?? "") ? parts.join("/") : parts[0] ?? "");
	for (const path of new Set([".", ...paths])) recordWrite(shell, {
		path,
		action: "write"
	});
}
function membersOf(shell, { members, file }, format) {
	if (members) return members();
	if (!file || !stat(shell, file)?.isFile() || !isFolder(shell, ".")) return void 0;
	return shell.listArchive?.(locate(shell.cwd, file), format, shell.cwd);
}
// tooling/src/shell/effects/tar.ts
function tar({ shell, command, stdin }) {
	const args = readArgs("tar", withDashes(command.args));
	const inside = subshell(shell, cwdAfter(shell, valuesOf$2(args, "-C --directory")));
	const [path = "-"] = valuesOf$2(args, "-f --file");
	if (hasFlag(args, "-c --create -r --append -u --update")) {
		const archive = pack(inside, args);
		recordWrite(shell, {
			path,
			action: "write"
		});
		shell.streams.set(locate(shell.cwd, path), archive);
		return archive;
	}
	if (hasFlag(args, "--delete")) recordWrite(shell, {
		path,
		action: "write"
	});
	else recordRead(shell, { path });
	if (hasFlag(args, "-x --extract --get") && !hasFlag(args, "-O --to-stdout")) {
		const strip = Number(valuesOf$2(args, "--strip-components")[0] ?? 0);
		unpack(inside, {
			archive: inputOf(shell, path, stdin),
			format: "tar",
			wanted: args.rest,
			excluded: valuesOf$2(args, "--exclude"),
			rename: (parts) => parts.slice(strip)
		});
	}
	return {};
}
function withDashes([first = "", ...others]) {
	if (first.startsWith("-")) return [first, ...others];
	return [
		`-${first.replace("f", "")}`,
		first.includes("f") ? "-f" : "-v",
		...others
	];
}
function pack(shell, args) {
	const excluded = valuesOf$2(args, "--exclude").map((glob) => glob.replace(/^\.\//, ""));
	const isExcluded = anyGlobMatcher(excluded);
	const skips = (name) => isUntracked(name) || isExcluded(name);
	for (const path of args.rest) {
		recordRead(shell, {
			path,
			tree: isFolder(shell, path) && excluded.length === 0
		});
		if (hasFlag(args, "--remove-files")) recordWrite(shell, {
			path,
			action: "delete",
			tree: true
		});
	}
	return { members: () => packedFiles(shell, args.rest, skips) };
}
// tooling/src/shell/effects/xargs.ts
function xargs(call) {
	const { shell, rest } = call;
	const [file] = valuesOf$2(call, "-a --arg-file");
	const lines = inputLines(call, file ? streamOf(shell, file) : call.stdin);
	const words = rest.length > 0 ? rest : ["echo"];
	const run = (command) => invoke(subshell(shell), command, {});
	const mark = valuesOf$2(call, "-I -J -i --replace")[0] ?? (hasFlag(call, "-i --replace") ? "{}" : void 0);
	if (mark) {
		for (const line of lines) run(words.map((word) => fill(call, word, mark, line)));
		return {};
	}
	const items = hasFlag(call, "-0 --null -d --delimiter") ? lines : lines.flatMap((line) => line.split(/\s+/).filter(Boolean));
	const size = Math.max(1, Number(valuesOf$2(call, "-n --max-args")[0]) || items.length);
	if (size >= items.length) return run([...words, ...items]);
	for (let at = 0; at < items.length; at += size) run([...words, ...items.slice(at, at + size)]);
	return {};
}
function parallel(call) {
	const { shell, rest } = call;
	const split = rest.indexOf(":::");
	const template = (split < 0 ? rest : rest.slice(0, split)).join(" ");
	for (const item of split < 0 ? inputLines(call, call.stdin) : rest.slice(split + 1)) {
		const inner = subshell(shell);
		inner.variables.set("@", [item]);
		const line = template.includes("{}") ? template.replaceAll("{}", "\"$1\"") : `${template} "$1"`;
		walkLine(inner, template ? line : item, {});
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
// tooling/src/shell/effects/zip.ts
function zip(call) {
	const { shell } = call;
	const [archive = "", ...names] = call.rest;
	recordOperands(call);
	const here = subshell(shell);
	shell.streams.set(locate(shell.cwd, archive), { members: () => packedFiles(here, names) });
}
function unzip(call) {
	const { shell } = call;
	const [path = "", ...wanted] = call.rest;
	recordRead(shell, { path });
	const { args } = call.command;
	const afterFlag = args.includes("-x") ? args.slice(args.indexOf("-x") + 1) : [];
	const nextFlag = afterFlag.findIndex((word) => word.startsWith("-"));
	const excluded = nextFlag < 0 ? afterFlag : afterFlag.slice(0, nextFlag);
	unpack(subshell(shell, cwdAfter(shell, valuesOf$2(call, "-d"))), {
		archive: streamOf(shell, path),
		format: "zip",
		wanted: wanted.filter((name) => !excluded.includes(name)),
		excluded,
		rename: (parts) => hasFlag(call, "-j") ? parts.slice(-1) : parts
	});
}
// tooling/src/shell/effects/specials.ts
var SPECIALS = {
	applyDiff,
	applyPatch,
	awk,
	copy,
	curl,
	dd,
	ed,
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
	gitTree,
	gitUnstash,
	grep,
	link,
	mkdir,
	move,
	packages,
	parallel,
	sed,
	sqlite,
	sync,
	tar,
	tee,
	unzip,
	vim,
	wget,
	xargs,
	zip
};
function packages(call) {
	if (call.rest.length === 0 || hasFlag(call, "--no-save")) return;
	recordWrite(call.shell, {
		path: "package.json",
		action: "edit"
	});
}
// tooling/src/shell/invoke.ts
function invoke(outer, [name, ...words], stdin) {
	if (!name || name === "$(...)" || name === "...") return {};
	const script = name.includes("/") ? streamOf(outer, name).text : void 0;
	if (script) nested(outer, () => invoke(outer, [
		interpreterOf(script),
		name,
		...words
	], stdin));
	const program = programName(name);
	const args = readArgs(program, words);
	const shell = args.folders.length > 0 ? subshell(outer, cwdAfter(outer, args.folders)) : outer;
	const { flags, values, operands } = args;
	const command = {
		program,
		args: words,
		flags,
		values,
		operands,
		cwd: shell.cwd
	};
	if (shell.env) command.env = shell.env;
	shell.spend("words", words.length);
	shell.spend("characters", shell.cwd.length);
	for (const word of [...words, ...Object.values(shell.env ?? {})]) shell.spend("characters", word.length);
	shell.found.commands.push(command);
	const output = nested(shell, () => follow(withListed({
		...args,
		shell,
		command,
		stdin
	})));
	return {
		...output,
		from: sourcesOf(stdin.from, output.from, [program])
	};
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
function guess(shell, line) {
	const text = line.replace(/["'\\]/g, "").replace(/(?<=^|[\s=<>])(~|\$HOME|\$\{HOME\})(?!\w)/g, HOME_MARK);
	guessFiles(shell, text);
	const commands = guessCommands(shell, text);
	const inner = subshell(shell);
	for (const words of commands) invoke(inner, words, {});
}
function guessFiles(shell, text) {
	for (const word of new Set(wordsOf(shell, text, /[\s;&|<>(){}`=,]+/))) {
		if (word.startsWith("-") || word.includes(HOME_MARK) || word.length > 4096) continue;
		const path = locate(shell.cwd, word);
		shell.found.reads.push({ path });
		shell.found.writes.push({
			path,
			action: "write"
		});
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
		shell.found.commands.push({
			program,
			args,
			flags,
			values,
			operands,
			cwd: shell.cwd
		});
	}
	return commands;
}
function wordsOf(shell, text, separator) {
	return text.split(separator).filter(Boolean).map((word) => word.replace(HOME_MARK, () => homeOf(shell)));
}
// tooling/src/shell/analyse.ts
function analyse(line, place) {
	const found = {
		commands: [],
		reads: [],
		writes: []
	};
	const shell = startShell(place, found);
	withinLimits(shell, () => walkLine(shell, line, {}));
	if (found.unparsed) withinLimits(shell, () => guess(startShell(place, found), line));
	return found;
}
function startShell({ cwd, home, askGit, listArchive }, found) {
	return {
		cwd,
		folderStack: [],
		variables: new Map([["HOME", [home]], ["TMPDIR", ["/tmp"]]]),
		found,
		spend: budget(),
		askGit,
		listArchive,
		functions: new Map(),
		folders: new Map(),
		streams: new Map()
	};
}
exports.analyse = analyse;
