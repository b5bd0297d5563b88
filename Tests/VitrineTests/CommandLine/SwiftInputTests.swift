import Foundation
import Testing

/// Each distinct set of sources takes a compilation, so a test makes several runs on one.
@Suite(.serialized) struct SwiftInputTests {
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
        let cache = Bundle.main.bundleURL.appending(path: "TestCache").path
        return try folder.run(
            [Project.vitrine] + line.split(separator: " ").map(String.init),
            environment: environment.merging(["XDG_CACHE_HOME": cache]) { $1 })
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
        let changed = try vitrine("test Stairs.swift --items 4 --report report", in: folder)
        #expect(try changed.status == 1 && folder.text("report/junit.xml").contains("failures=\"1\""))
        #expect(try folder.text("Stairs.swift") == Self.stairs)

        try folder.write(Self.stairs.replacing("width: 50", with: "width: 60"), to: "Stairs.swift")
        #expect(try frames(vitrine("frames Stairs.swift --items 1 --json", in: folder)) == [[0, 0, 60, 20]])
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
        let looping = try vitrine("frames . --time-limit 1", in: folder, environment: ["LOOP": "1"])
        #expect(looping.errors.contains("Cards é.swift:6: the preview \"Loop\" was stopped at the time limit of 1 s"))
    }

    @Test func errorsNameTheUsersOwnLineAndWhatVitrineLacks() throws {
        let source = """
            import UIKit
            @objc protocol Source { @objc optional func count() -> Int }
            final class Sheet: UIView {}
            extension Sheet { override func layoutSubviews() {} }
            let picker: UIDocumentPickerViewController? = nil
            let lift = UILabel().liftsOff
            """
        let run = try vitrine("render Sheet.swift", in: Scratch(["Sheet.swift": source]))
        #expect(run.status == 2)
        #expect(run.errors.contains("Sheet.swift:5: error: cannot find type"))
        #expect(run.errors.contains("note: Vitrine does not have UIDocumentPickerViewController"))
        #expect(
            run.errors.contains("    let lift = UILabel().liftsOff\n  note: Vitrine does not have UILabel.liftsOff"))
    }

    @Test func aFolderIsOneModuleWhoseClassesAreChosenByName() throws {
        let controller = """
            import Layouts; import VitrineLayouts
            import UIKit
            final class Shop: UICollectionViewController, UICollectionViewDelegateFlowLayout {
                override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
                override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                    let (cell, label) = (view.dequeueReusableCell(withReuseIdentifier: "cell", for: path), UILabel())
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
            run.errors.hasPrefix("App/Shop.swift:12:")
                && run.errors.contains("nearly matches collectionView(_:layout:sizeForItemAt:)"))
        #expect(run.errors.split(separator: "\n").count == 1)
        #expect(try vitrine("render App --class Shed", in: folder).errors.contains("expected Stairs, Shop"))
    }

    @Test func onlySwiftInputNeedsAToolchain() throws {
        let folder = try Scratch(["Stairs.swift": Self.stairs, "fruit.yaml": "sections: [{items: 2}]"])
        let run = try folder.shell("PATH=/nowhere $VITRINE render Stairs.swift fruit.yaml")
        #expect(run.status == 2 && run.errors.contains("no swiftc on the PATH") && folder.files.contains("fruit.png"))
    }

    @Test func bashCompletesCommandsAndTheirOptions() throws {
        let script = #"""
            source <($VITRINE completions bash)
            COMP_WORDS=(vitrine ren); COMP_CWORD=1; _vitrine; echo "${COMPREPLY[@]}"
            COMP_WORDS=(vitrine test --sh); COMP_CWORD=2; _vitrine; echo "${COMPREPLY[@]}"
            """#
        #expect(try Scratch().shell(script).output == "render\n--shard\n")
    }

    @Test func initLinksToTheSourcesAndOverwritesNothing() throws {
        let folder = try Scratch([
            "My Shop.xcodeproj/project.pbxproj": "", "Shop/Home.swift": "import UIKit\nclass Home: UIViewController {}",
            "Shop/Map.swift": "import MapKit", "Pods/Pod.swift": "", "ShopTests/HomeTests.swift": "import XCTest",
        ])
        let run = try vitrine("init", in: folder)
        #expect(run.status == 0 && run.output.contains("Shop/Map.swift: it imports MapKit"))
        let originals = folder["LinuxTests/Sources/My_Shop/Originals"]
        #expect(try FileManager.default.contentsOfDirectory(atPath: originals).sorted() == ["Shop", "Stubs"])
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: originals + "/Shop") == "../../../../Shop")
        #expect(try folder.text("LinuxTests/Tests/My_ShopTests/Originals/ScreenTests.swift").contains("of: Home()"))
        try folder.write("edited", to: "LinuxTests/Package.swift")
        #expect(try vitrine("init", in: folder).status == 2 && folder.text("LinuxTests/Package.swift") == "edited")
    }
}
