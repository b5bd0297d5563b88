import Foundation
import VitrineProject

@testable import TestSupport
@testable import VitrineSyntax

/// The translation of `A.swift`, in a module with any other files.
struct Translated {
    /// The copy, without the line that names its original.
    let text: String
    let support: String
    let warnings: [String]

    init(_ source: String, with others: [String: String] = [:], isOptional: Bool = false) throws {
        let files = others.merging(["A.swift": source]) { $1 }
        let scratch = try Scratch(files)
        var module = App.Module(name: "Shop")
        module.sources = files.keys.sorted().filter { $0.hasSuffix(".swift") }.map {
            App.Source(path: scratch[$0], isOptional: isOptional)
        }
        module.resources = ResourceFiles.below(scratch.root)
        var output = TranslationOutput(
            copies: Dictionary(uniqueKeysWithValues: module.sources.map { ($0.path, $0.path + ".copy") }),
            supportPath: "support", platformSources: Project.root + "/Sources", platformCache: Self.cache)
        output.isRunByCommand = true
        let result = try Translator(App(main: module)).translate(to: output)
        text = String(
            String(decoding: result.files[scratch["A.swift.copy"]] ?? [], as: UTF8.self).drop { $0 != "\n" }.dropFirst()
        )
        support = String(decoding: result.files["support"] ?? [], as: UTF8.self)
        warnings = result.warnings
    }

    /// Line `number` of the copy, counted as in the original.
    func line(_ number: Int) -> String {
        text.split(separator: "\n", omittingEmptySubsequences: false)[number - 1].trimmingCharacters(in: .whitespaces)
    }

    /// Filled once, or every test that starts at the same time would read all of UIKit.
    static let cache: String = {
        let path = Bundle.main.bundleURL.appending(path: "TestPlatform.json").path
        _ = try? PlatformInterface(of: "\(Project.root)/Sources", keptIn: path)
        return path
    }()
}
