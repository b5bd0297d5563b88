import Testing

@testable import VitrineSyntax

struct CutFileTests {
    /// A file that has been copied once, and then cut at the word `here`.
    private func cut(_ code: String) throws -> CutFile {
        let file = CutFile(SourceFile(bytes: Array(code.utf8), path: "/T.swift", isImported: false), number: 0)
        _ = file.withCuts()
        let token = try #require(file.source.tree.tokens(viewMode: .sourceAccurate).first { $0.text == "here" })
        let error = try #require(CompilerError.all(in: "/T.swift:1:1: error: cannot find 'here' in scope").first)
        let choices = CutChoices(token: token, error: error).all
        try #require(file.cut(choices, for: error.cause(in: "/T.swift"), isSecondary: false, in: 1) != nil)
        return file
    }

    @Test(arguments: [
        ("func show() { here() }", true), ("class Cell { var title: String { here } }", true),
        ("class Cell { init() { let count = here } }", true), ("func show() { run { here() } }", true),
        ("class Cell { let count: Int = here }", false), ("class Cell { let count = { here }() }", false),
        ("func show(_ post: here) {}", false), ("func show(count: Int = here) {}", false),
        ("func body() -> some Equatable { here }", false), ("class Cell { var body: some Equatable { here } }", false),
    ])
    func onlyACutThatNoOtherFileCanSeeSparesTheirObjects(code: String, isUnseen: Bool) throws {
        let file = try cut(code)
        _ = file.withCuts()
        #expect(file.hasChangedOnlyInFunctions == isUnseen)
        _ = file.withCuts()
        #expect(!file.hasChangedOnlyInFunctions)
    }

    @Test func otherFilesCanSeeThatDerivedCodeIsLeftOut() throws {
        let file = try cut("func show() { here() }")
        file.linesWithoutDerivedCode = [1]
        _ = file.withCuts()
        #expect(!file.hasChangedOnlyInFunctions)
    }
}
