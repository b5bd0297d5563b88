import Foundation
import Testing

@testable import StageTestSupport
@testable import TestSupport

/// Each distinct set of sources takes a compilation, so a test makes several runs on one.
@Suite(.serialized) struct SwiftInputTests {
    private static let cache = Bundle.main.bundleURL.appending(path: "TestCache").path
    private static let stairs = """
        import UIKit

        final class Stairs: UICollectionViewLayout {
            override var collectionViewContentSize: CGSize { UIScreen.main.bounds.size }
        }

        extension Stairs {
            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                (0..<collectionView!.numberOfItems(inSection: 0)).compactMap { layoutAttributesForItem(at: [0, $0]) }
            }

            override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
                let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
                #if DEBUG && os(iOS)
                attributes.frame = CGRect(x: 10 * indexPath.item, y: 20 * indexPath.item, width: 50, height: 20)
                #endif
                return attributes
            }
        }
        """

    @discardableResult private func vitrine(_ line: String, in folder: Scratch, environment: [String: String] = [:])
        throws -> Scratch.Run
    {
        try folder.run(
            [Project.vitrine] + line.split(separator: " ").map(String.init),
            environment: environment.merging(["XDG_CACHE_HOME": Self.cache]) { $1 })
    }

    private func frames(_ run: Scratch.Run) throws -> [[Double]] {
        struct Frames: Decodable {
            struct Element: Decodable { let frame: [Double] }
            let elements: [Element]
        }
        return try JSONDecoder().decode(Frames.self, from: run.data).elements.map(\.frame)
    }

    @Test func aBareLayoutGoesThroughEveryCommand() throws {
        let folder = try Scratch(["Stairs.swift": Self.stairs, "fruit.yaml": "sections: [{items: [Fig, Plum, Pear]}]"])
        #expect(
            try frames(vitrine("frames Stairs.swift --items 2 --json", in: folder)) == [
                [0, 0, 50, 20], [10, 20, 50, 20],
            ])
        #expect(try vitrine("frames Stairs.swift --scene fruit.yaml", in: folder).output.contains("Plum"))
        #expect(try vitrine("render Stairs.swift -o out --appearance light,dark", in: folder).status == 0)
        #expect(folder.files == ["Stairs.swift", "fruit.yaml", "out/Stairs.dark.png", "out/Stairs.light.png"])
        try folder.write(vitrine("render Stairs.swift -o -", in: folder).data, to: "piped.png")
        #expect(try vitrine("diff piped.png out/Stairs.light.png", in: folder).status == 0)
        #expect(try vitrine("frames fruit.yaml Stairs.swift", in: folder).output.contains("\nStairs\n"))
        #expect(try vitrine("check Stairs.swift --items 3", in: folder).status == 0)
        #expect(try vitrine("check Stairs.swift --items 60", in: folder).status == 1)

        #expect(try vitrine("test Stairs.swift --items 3", in: folder).status == 1)
        #expect(try vitrine("test Stairs.swift --items 3", in: folder).status == 0)
        for options in ["--items 4", "--scene fruit.yaml"] {
            try vitrine("test Stairs.swift --record all \(options)", in: folder)
        }
        #expect(
            folder.files.filter { $0.hasPrefix("__Snapshots__") }
                == ["items-3", "items-4", "scene-fruit-yaml"].map { "__Snapshots__/Stairs.\($0).vitrine.png" })
        #expect(try folder.text("Stairs.swift") == Self.stairs)

        try folder.write(Self.stairs.replacing("width: 50", with: "width: 60"), to: "Stairs.swift")
        #expect(try frames(vitrine("frames Stairs.swift --items 1 --json", in: folder)) == [[0, 0, 60, 20]])
        let changed = try vitrine("test Stairs.swift --items 3 --report report", in: folder)
        #expect(changed.status == 1 && changed.output.contains("wider"))
        #expect(try folder.text("report/junit.xml").contains("failures=\"1\""))
    }

    @Test func aTrapOrALoopEndsOnlyItsOwnPreview() throws {
        let source = """
            import UIKit
            #Preview("Trap") {
                let names: [String] = []
                fatalError("there are \\(names.count) names")
            }
            #Preview("Loop") {
                while getenv("LOOP") != nil {}; return UIView()
            }
            #Preview("Fine", traits: .fixedLayout(width: 40, height: 30)) {
                print("noise")
                return UISwitch()
            }
            #Preview { 3 }
            """
        let folder = try Scratch(["Cards é.swift": source])
        let run = try vitrine("render . -o out --format svg", in: folder)
        #expect(run.status == 2 && run.output.isEmpty && run.errors.contains("noise"))
        #expect(
            run.errors.contains("Cards é.swift:2: the preview \"Trap\" crashed at ./Cards é.swift:4: there are 0 names")
        )
        #expect(run.errors.contains("Cards é.swift:13: expected a preview that returns a UIView or a UIViewController"))
        #expect(folder.files == ["Cards é.swift", "out/Cards é-Fine.svg", "out/Cards é-Loop.svg"])
        #expect(try folder.text("out/Cards é-Fine.svg").contains("viewBox=\"0 0 40 30\""))
        let watching = try folder.shell(
            """
            XDG_CACHE_HOME='\(Self.cache)' $VITRINE render . -o out --watch 2> .log & trap "kill -9 $!" EXIT
            for _ in $(seq 2400); do grep -q watching .log && break; sleep 0.05; done
            sleep 1; grep -c watching .log; cat /proc/$!/task/*/children
            """)
        #expect(watching.output == "1\n")
        let looping = try vitrine("frames . --time-limit 1", in: folder, environment: ["LOOP": "1"])
        #expect(looping.errors.contains("Cards é.swift:6: the preview \"Loop\" was stopped at the time limit of 1 s"))
    }

    @Test func makingTheCacheIsNoChangeToWatchFor() throws {
        let watching = try Scratch(["Stairs.swift": Self.stairs]).shell(
            """
            XDG_CACHE_HOME="$PWD/.cache" $VITRINE render Stairs.swift -o a.svg --watch 2> .log & trap "kill -9 $!" EXIT
            for _ in $(seq 2400); do grep -q watching .log && break; sleep 0.05; done
            sleep 1; grep -c watching .log; cat /proc/$!/task/*/children
            """)
        #expect(watching.output == "1\n")
    }

    @Test func errorsNameTheUsersOwnLineAndWhatVitrineLacks() throws {
        let source = """
            import UIKit
            @objc protocol Source { @objc optional func count() -> Int }
            final class Sheet: UIView {}
            extension Sheet { override func layoutSubviews() {} }
            @MainActor let picker: UIViewController? = UIDocumentPickerViewController()
            let lift = UILabel().liftsOff
            #Preview {
                print(picker as Any)
                print(lift)
                return Sheet()
            }
            """
        let run = try vitrine("render Sheet.swift", in: Scratch(["Sheet.swift": source]))
        #expect(run.status == 2)
        #expect(run.errors.contains("Sheet.swift:5: error: cannot find"))
        #expect(run.errors.contains("note: Vitrine does not have UIDocumentPickerViewController"))
        #expect(
            run.errors.contains("    let lift = UILabel().liftsOff\n  note: Vitrine does not have UILabel.liftsOff"))
    }

    @Test func aPreviewTakesItsSettingsFromTheOptionsAndNothingFromTheMachine() throws {
        let source = """
            import UIKit
            #Preview {
                let visits = UserDefaults.standard.integer(forKey: "visits") + 1
                UserDefaults.standard.set(visits, forKey: "visits")
                let day = Date().formatted(date: .numeric, time: .shortened)
                Task.detached { print(visits, day, Double(1234.5).formatted(), UUID(), Set(1...9)) }
                return UIView()
            }
            """
        let folder = try Scratch(["Card.swift": source])
        let line = "render Card.swift --locale de --date 2024-03-01T23:30Z --time-zone Asia/Tokyo"
        let runs = try ["UTC", "America/Lima"].map { try vitrine(line, in: folder, environment: ["TZ": $0]).errors }
        #expect(runs[0].hasPrefix("1 2.3.2024, 8:30 1.234,5 ") && runs[0] == runs[1])
    }

    @Test func aFolderIsOneModuleWhoseClassesAreChosenByName() throws {
        let controller = """
            import Layouts; import VitrineLayouts
            import UIKit
            final class Shop: UICollectionViewController, UICollectionViewDelegateFlowLayout {
                override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
                override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                    let cell = view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
                    let label = UILabel()
                    Task { label.text = String(localized: "Shop") }
                    cell.contentView.addSubview(label)
                    return cell
                }
                func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAtIndexPath path: IndexPath) -> CGSize { .zero }
            }
            final class Falls: NSObject, WaterfallLayoutDelegate, UICollectionViewDelegateFlowLayout {
                func collectionView(_ view: UICollectionView, layout: WaterfallLayout, sizeForItemAt path: IndexPath) -> CGSize { .zero }
            }
            """
        let folder = try Scratch([
            "App/Layouts/Stairs.swift": Self.stairs, "App/Shop.swift": controller,
            "App/ShopTests.swift": "import XCTest\nbroken",
            "App/Resources/fr.lproj/Localizable.strings": "\"Shop\" = \"Boutique\";",
        ])
        let unchosen = try vitrine("render App", in: folder)
        #expect(unchosen.status == 2 && unchosen.errors.contains("--class: Stairs, Shop"))
        let run = try vitrine("frames App --class Shop --locale fr", in: folder)
        #expect(run.status == 0 && run.output.contains("Boutique"))
        #expect(
            run.errors.hasPrefix("App/Shop.swift:13:")
                && run.errors.contains("nearly matches collectionView(_:layout:sizeForItemAt:)"), "\(run.errors)")
        #expect(run.errors.split(separator: "\n").count == 1)
        #expect(try vitrine("render App --class Shed", in: folder).errors.contains("expected Stairs, Shop"))
    }

    @Test func untidyFilesMeanTheSame() throws {
        func preview(_ name: String, endingLinesWith end: String = "\n") -> String {
            """
            import UIKit
            // Written by José
            final class \(name): UIView {}
            extension \(name) { override func layoutSubviews() {} }
            #Preview(traits: .fixedLayout(width: CGFloat(#line), height: CGFloat(\"""
                é
                é
                \""".utf8.count))) { \(name)() }  // The end
            """.replacing("\n", with: end)
        }
        let latin1 = Data(preview("Latin").utf8).replacing(Data("José".utf8), with: Data("Jos".utf8) + [0xE9])
        let files: [String: Data] = [
            "Marked.swift": Data(("\u{FEFF}" + preview("Marked", endingLinesWith: "\r\n")).utf8),
            "Classic.swift": Data(preview("Classic", endingLinesWith: "\r").utf8),
            "Wide.swift": try #require(preview("Wide").data(using: .utf16)), "Latin.swift": latin1,
            "Script.swift": Data(preview("Script").replacing("import UIKit", with: "#!/usr/bin/swift").utf8),
            "-a \"b\" \\ $c 'é'/View.swift": Data(preview("First").utf8), "d/View.swift": Data(preview("Second").utf8),
        ]
        let folder = try Scratch([
            "Empty.swift": "", "MarkedTests.swift": "\u{FEFF}import XCTest\nbroken",
            "ClassicTests.swift": "// Tests\r@preconcurrency import Testing\rbroken",
            "Start.swift": "@main class Start: UIResponder, UIApplicationDelegate { broken }",
        ])
        for (name, data) in files { try folder.write(data, to: name) }
        let run = try vitrine("render . -o out --format svg", in: folder)
        #expect(run.status == 0 && run.errors.isEmpty)
        for name in files.keys {
            #expect(try folder.text("out/" + name.replacing(".swift", with: ".svg")).contains("viewBox=\"0 0 5 5\""))
        }
    }

    @Test(arguments: [
        (
            Data("import UIKit\rlet name = \"Jos".utf8) + [0xE9, 0x22], "Bad.swift:2: error: invalid UTF-8",
            "save it as UTF-8"
        ),
        (Data("class Card {\n    func show() {\n}\n".utf8), "Bad.swift:1: error: expected '}'", "class Card {"),
        (Data("class Card: UIView {}\n/* Soon\n".utf8), "Bad.swift:2: error: unterminated", "/* Soon"),
        (
            Data(("\nlet sum = 1" + String(repeating: " + 1", count: 20_000)).utf8),
            "Bad.swift:2: error: the code is nested", "limit of 2000 levels"
        ),
        (
            Data(("let sum = 1" + String(repeating: " + 1", count: 1900)).utf8),
            "Bad.swift:1: error: the compiler", "in reasonable time"
        ),
        (Data([0, 0, 1, 2, 0, 0, 3]), "Bad.swift:1: error: expected text", "save it as UTF-8"),
        (
            Data(("\nlet chain = 1" + String(repeating: ".magnitude", count: 20_000)).utf8),
            "Bad.swift:2: error: the code is nested", "limit of 2000 levels"
        ),
        (
            Data(("\nfunc choose() { " + String(repeating: "if .random() {} else ", count: 20_000) + "{} }").utf8),
            "Bad.swift:2: error: the code is nested", "limit of 2000 levels"
        ),
    ])
    func aBadFileIsNamedWithItsCause(contents: Data, start: String, cause: String) throws {
        let folder = try Scratch()
        try folder.write(contents, to: "Bad.swift")
        let run = try vitrine("render Bad.swift", in: folder)
        #expect(run.status == 2 && run.errors.hasPrefix(start) && run.errors.contains(cause))
    }

    @Test func onlySwiftInputNeedsAToolchain() throws {
        let folder = try Scratch(["Stairs.swift": Self.stairs, "fruit.yaml": "sections: [{items: 2}]"])
        let run = try folder.shell("PATH=/nowhere $VITRINE render Stairs.swift fruit.yaml")
        #expect(run.status == 2 && run.errors.contains("no swiftc on the PATH") && folder.files.contains("fruit.png"))
    }

    @Test func initStartsWithAScreenThatReachesNoCutAndOverwritesNothing() throws {
        let folder = try Scratch([
            "Package.swift": #"let package = Package(name: "Shop", targets: [.target(name: "Shop")])"#,
            "Sources/Shop/Home.swift": "import UIKit\nclass Home: UIViewController {}",
            "Sources/Shop/Atlas.swift": """
            import MapKit
            class Atlas: UIViewController {
                override func viewDidLoad() {
                    title = "A long title, which makes the larger picture"
                    view.addSubview(MKMapView())
                }
            }
            """,
        ])
        #expect(try vitrine("init --module Store", in: folder).errors.contains("--module: expected Shop"))
        let run = try vitrine("init", in: folder)
        #expect(run.status == 0, "\(run.errors)")
        let originals = folder["LinuxTests/Sources/Shop/Originals"]
        #expect(
            try FileManager.default.contentsOfDirectory(atPath: originals).sorted() == [
                "Package.swift", "Sources", "Stubs",
            ])
        #expect(
            try FileManager.default.destinationOfSymbolicLink(atPath: originals + "/Sources") == "../../../../Sources")
        #expect(
            try folder.text("LinuxTests/Sources/Shop/vitrine.json").contains(#""project": "../../../Package.swift""#))
        #expect(try folder.text("LinuxTests/Tests/ShopTests/Originals/ScreenTests.swift").contains(": Home())"))
        try folder.write("edited", to: "LinuxTests/Package.swift")
        #expect(try vitrine("init", in: folder).status == 2 && folder.text("LinuxTests/Package.swift") == "edited")
    }
}
