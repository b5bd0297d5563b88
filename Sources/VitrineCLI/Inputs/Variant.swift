import VitrineScenes

/// One combination of the options that override a scene's device.
struct Variant {
    private static let axes: [(option: Option, key: Name)] = [
        (Option("--device", value: "NAME", "One of those that `vitrine devices` lists."), "device"),
        (Option("--orientation", value: "NAME", "portrait or landscape."), "orientation"),
        (Option("--size", value: "WxH", "The screen, in points."), "size"),
        (Option("--scale", value: "N", "Pixels to a point."), "scale"),
        (Option("--appearance", value: "NAME", "light or dark."), "appearance"),
        (Option("--direction", value: "NAME", "ltr or rtl."), "layoutDirection"),
        (Option("--text-size", value: "NAME", "A Dynamic Type category, such as extraLarge."), "textSize"),
        (Option("--ios", value: "N", "18 or 26, for system colours and metrics."), "ios"),
        (
            Option("--locale", value: "NAME", "Swift and storyboards: the language and region, such as de or pt_BR."),
            "locale"
        ),
    ]

    static let fullContent: Option = Option("--full-content", "Draw all of the content, not only what is on screen.")
    static let fullContentLabel: String = "full"
    static let options: [Option] = axes.map(\.option) + [fullContent, NibScreen.option] + SwiftOptions.all
    static let explanation: String =
        "The options from --device to --locale override the scene. Comma-separated values make every combination."

    private(set) var settings: ScreenSettings = ScreenSettings()
    /// What tells this variant from the others of its run, such as `.dark.rtl`.
    private(set) var suffix: String = ""
    /// Names every option that was given, so that separate runs with other options do not share a reference.
    private(set) var fullSuffix: String = ""

    static func all(from arguments: Arguments) throws -> [Variant] {
        try axes.reduce([Variant()]) { variants, axis in
            let texts = arguments.all(axis.option).flatMap {
                $0.split(separator: ",", omittingEmptySubsequences: false)
            }
            guard !texts.isEmpty else { return variants }
            return try variants.flatMap { variant in
                var labels: Set<String> = []
                return try texts.compactMap { text in
                    var refined = variant
                    let label = try arguments.parse(String(text), of: axis.option) { value in
                        try refined.settings.set(axis.key, to: axis.key == "size" ? sides(of: text, arguments) : value)
                    }
                    if texts.count > 1 { refined.suffix += "." + label }
                    refined.fullSuffix += "." + label
                    return labels.insert(label).inserted ? refined : nil
                }
            }
        }
    }

    /// Whether a word between two dots of a reference's name could have come from these options.
    static func isLabel(_ word: Substring) -> Bool {
        var settings = ScreenSettings()
        return word == fullContentLabel || word.wholeMatch(of: /ios\d+|\d+(x\d*)?/) != nil
            || axes.contains { (try? settings.set($0.key, to: Value(String(word), key: ""))) != nil }
    }

    private static func sides(of text: Substring, _ arguments: Arguments) throws -> Value {
        let sides = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }
        guard sides.count == 2 else { throw arguments.usage("--size: expected WIDTHxHEIGHT, such as 375x667") }
        return Value(list: sides.map { Value(String($0), key: "--size") }, key: "--size")
    }
}
