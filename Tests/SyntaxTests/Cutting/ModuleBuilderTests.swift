import Foundation
import Testing
import VitrineProject

@testable import TestSupport
@testable import VitrineSyntax

@Suite(.enabled(if: ProcessInfo.processInfo.activeProcessorCount > 1, "One core builds a module as a whole."))
struct ModuleBuilderTests {
    /// Stands in for the compiler. It lists the files that it builds, and only a build finds fault with `late`.
    private static let compiler = """
        folder=$(dirname "$0")
        [ "$1" = -c ] || exit 0
        for word; do
            [ "$before" = -primary-file ] && files="$files $word"
            before=$word
        done
        printf '%s\\n' $files >>"$folder/built"
        grep -q 'late()' $files || exit 0
        echo "$folder/Late.swift:2:5: error: this is found late" >&2
        exit 1
        """

    /// How often each of 30 sound files is built, beside one whose second line has an error.
    private func buildCounts(beside late: String) throws -> Set<Int> {
        let sound = (0..<30).map { ("Sound\($0).swift", "func sound\($0)() {}") }
        let scratch = try Scratch(
            Dictionary(uniqueKeysWithValues: sound + [("Late.swift", late), ("compiler", Self.compiler)]))
        var module = App.Module(name: "Shop")
        module.sources = (sound.map(\.0) + ["Late.swift"]).map { App.Source(path: scratch[$0]) }
        let request = BuildRequest(
            app: App(main: module), compiler: ["/bin/sh", scratch["compiler"]],
            platformSources: Project.root + "/Sources",
            platformCache: Translated.cache, workFolder: scratch["work"], folder: scratch["objects"])
        _ = try ModuleBuilder(request).build()
        let built = try scratch.text("built").split(separator: "\n")
        return Set(sound.indices.map { number in built.count { $0.hasSuffix("/\(number).swift") } })
    }

    @Test func aLateCutInAFunctionSparesTheOtherBatches() throws {
        #expect(try buildCounts(beside: "func run() {\n    late()\n}") == [1, 2])
    }

    @Test func aLateCutOfAnInitialValueSparesNone() throws {
        #expect(try buildCounts(beside: "let value: Int =\n    late()") == [2])
    }
}
