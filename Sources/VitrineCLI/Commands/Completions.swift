extension Command {
    private enum Shell: String, CaseIterable {
        case bash, fish, zsh
    }

    static let completions: Command = Command(
        name: "completions", operands: "SHELL", operandCount: 1...1,
        summary: "Print the script that completes commands and options in bash, fish or zsh.", options: []
    ) { arguments in
        guard let shell = Shell(rawValue: arguments.operands[0]) else {
            throw arguments.usage("expected bash, fish or zsh")
        }
        let commands = VitrineCommand.commands
        let lines =
            switch shell {
            case .bash: bash(commands)
            case .fish: fish(commands)
            case .zsh: zsh(commands)
            }
        try Console.print(lines.joined(separator: "\n"))
        return .success
    }

    private var optionNames: String { (options + [.help]).map(\.name).joined(separator: " ") }

    private static func bash(_ commands: [Command]) -> [String] {
        [
            "_vitrine() {", "    local word=${COMP_WORDS[COMP_CWORD]} words=", "    if [ \"$COMP_CWORD\" = 1 ]; then",
            "        words='\(commands.map(\.name).joined(separator: " ")) --help --version'",
            "    elif [[ $word == -* ]]; then", "        case ${COMP_WORDS[1]} in",
        ] + commands.map { "            \($0.name)) words='\($0.optionNames)' ;;" } + [
            "        esac", "    fi", "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")", "}",
            "complete -o default -F _vitrine vitrine",
        ]
    }

    private static func zsh(_ commands: [Command]) -> [String] {
        [
            "#compdef vitrine", "if (( CURRENT == 2 )); then",
            "    compadd -- \(commands.map(\.name).joined(separator: " ")) --help --version",
            "elif [[ $PREFIX == -* ]]; then", "    case $words[2] in",
        ] + commands.map { "        \($0.name)) compadd -- \($0.optionNames) ;;" } + [
            "    esac", "else", "    _files", "fi",
        ]
    }

    private static func fish(_ commands: [Command]) -> [String] {
        func quoted(_ text: String) -> String { "'\(text.replacing("'", with: "\\'"))'" }
        var lines: [String] = []
        for command in commands {
            lines.append(
                "complete -c vitrine -n __fish_use_subcommand -f -a \(command.name) -d \(quoted(command.summary))")
            for option in command.options + [.help] {
                let words =
                    "-l \(option.name.dropFirst(2))\(option.valueName == nil ? "" : " -r") -d \(quoted(option.help))"
                lines.append("complete -c vitrine -n '__fish_seen_subcommand_from \(command.name)' \(words)")
            }
        }
        return lines
    }
}
