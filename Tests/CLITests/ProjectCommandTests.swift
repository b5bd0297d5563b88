import Foundation
import Testing

@testable import TestSupport

/// One package has every case, since each set of sources takes a compilation.
@Suite(.serialized) struct ProjectCommandTests {
    private struct Catalog: Decodable {
        struct Subject: Decodable {
            struct Cut: Decodable, Equatable {
                let file: String
                let line: Int
                let missing: String
            }

            let name: String
            let status: String
            let pictures: [String]
            let cuts: [Cut]
            let reason: String?
        }

        let subjects: [Subject]
    }

    private static let cells = """
        import Analytics
        import CoreData
        import UIKit

        struct Post { let title: String }
        final class Note: NSManagedObject { @NSManaged var subject: String }
        protocol Tracked { func track(_ event: Event) -> Receipt }

        final class PostCell: UITableViewCell, Tracked {
            func configure(with post: Post) { textLabel?.text = post.title + "!" }
            @objc func share() { Tracker.log("share") }
        }

        final class ThemedCell: UITableViewCell {
            override func layoutSubviews() {
                super.layoutSubviews()
                backgroundColor = Theme.background
                textLabel?.text = "After the cut"
            }
        }

        final class NoteCell: UITableViewCell {
            typealias Change = (_ subject: String, _ isDone: Bool, Int, Int, Int) -> Void
            func configure(with note: Note, onChange: @escaping Change, onTap: @escaping (() -> Void)) {
                textLabel?.text = note.subject
            }
        }

        final class BrokenCell: UITableViewCell {
            override func layoutSubviews() { fatalError("broken on purpose") }
        }

        final class WaitingCell: UITableViewCell {
            var content: (any UIContentConfiguration)?
            override func updateConfiguration(using state: UICellConfigurationState) { contentConfiguration = content }
        }
        """

    /// The cache is keyed by path, so all the tests share one folder.
    private static let folder = try? Scratch([
        "Package.swift": #"let package = Package(name: "Feed", targets: [.target(name: "Feed")])"#,
        "Sources/Feed/Cells.swift": cells,
    ])

    @discardableResult private func vitrine(_ line: String) throws -> Scratch.Run {
        try #require(Self.folder).run(
            [Project.vitrine] + line.split(separator: " ").map(String.init),
            environment: ["XDG_CACHE_HOME": Bundle.main.bundleURL.appending(path: "TestCache").path])
    }

    @Test func aCatalogSaysWhichPicturesReachedACut() throws {
        let folder = try #require(Self.folder)
        let run = try vitrine("catalog . --scale 1")
        #expect(run.status == 0 && run.output.hasPrefix("2 complete, 1 approximate, 2 blocked"), "\(run.errors)")
        let subjects = try JSONDecoder().decode(Catalog.self, from: folder.data("Catalog/catalog.json")).subjects
        try #require(subjects.map(\.name) == ["BrokenCell", "NoteCell", "PostCell", "ThemedCell", "WaitingCell"])
        #expect(subjects.map(\.status) == ["blocked", "complete", "complete", "approximate", "blocked"])
        #expect(subjects.map(\.pictures.count) == [0, 5, 5, 5, 0])
        #expect(subjects[4].reason?.contains("has no content until it is given data") == true)
        #expect(subjects[0].reason?.contains("Cells.swift:30: broken on purpose") == true)
        #expect(subjects[3].cuts == [.init(file: "Sources/Feed/Cells.swift", line: 17, missing: "Theme")])
        #expect(try folder.text("Sources/Feed/Cells.swift") == Self.cells)
    }

    @Test func aPictureThatReachedACutIsRefusedUntilItIsAllowed() throws {
        let line = "frames Package.swift --class ThemedCell,PostCell,NoteCell"
        let refused = try vitrine(line)
        #expect(refused.status == 2 && refused.errors.contains("Cells.swift:17: error: cannot find 'Theme' in scope"))
        #expect(refused.errors.contains("--without Theme") && !refused.output.contains("After the cut"))
        let allowed = try vitrine(line + " --without Theme")
        #expect(allowed.status == 0, "\(allowed.errors)")
        #expect(["After the cut", "Title!", "Subject"].allSatisfy(allowed.output.contains), "\(allowed.output)")
    }

    @Test func theCompleteSubjectsAreARegressionSuite() throws {
        let folder = try #require(Self.folder)
        #expect(try vitrine("test Package.swift --scale 1").status == 1)
        let references = folder.files.filter { $0.hasPrefix("__Snapshots__") }
        #expect(
            references.map { $0.prefix { $0 != "." } } == [
                "__Snapshots__/Feed/NoteCell", "__Snapshots__/Feed/PostCell",
            ])
        let second = try vitrine("test Package.swift --scale 1")
        #expect(second.status == 0, "\(second.errors)")
    }

    /// A missing return is found only as a module is built, when the other batch already has its objects.
    @Test func aLargeModuleIsWholeAfterALateCut() throws {
        var files = [
            "Cell.swift": """
            import UIKit

            func unfinished(_ count: Int) -> Int { if count > 0 { return 1 } }
            @_silgen_name("nowhere") func unlinked()

            final class SumCell: UITableViewCell {
                override func layoutSubviews() { textLabel?.text = "Sum \\(sum30())" }
                func unused() { unlinked() }
            }
            """,
            "Sum0.swift": "func sum0() -> Int { 0 }",
        ]
        for last in 1...30 { files["Sum\(last).swift"] = "func sum\(last)() -> Int { sum\(last - 1)() + \(last) }" }
        let run = try Scratch(files).run(
            [Project.vitrine, "frames", ".", "--class", "SumCell"],
            environment: ["XDG_CACHE_HOME": Bundle.main.bundleURL.appending(path: "TestCache").path])
        #expect(run.status == 0 && run.output.contains("Sum 465"), "\(run.errors)")
    }

    @Test func aCatalogNeverReplacesAnotherPage() throws {
        let folder = try #require(Self.folder)
        try folder.write("Ours", to: "Site/index.html")
        let run = try vitrine("catalog . -o Site")
        #expect(run.status == 2 && run.errors.contains("not part of a Vitrine catalog"))
        #expect(try folder.text("Site/index.html") == "Ours")
    }
}
