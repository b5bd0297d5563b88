import Testing
import VitrineFiles
import VitrineProject

@testable import TestSupport

struct FolderWalkTests {
    private let project: Scratch

    init() throws {
        let paths = [
            "Shop.xcodeproj/a.json", "Shop/Home.swift", "Shop/main.swift", "Shop/menu.json", "Shop/scene.schema.json",
            "Shop/Base.lproj/Main.storyboard", "Shop/Images/photo.png", "Shop/Sounds.bundle/a.json",
            "Shop/Art.xcassets/Icons/star.imageset/Contents.json", "Shop/Art.xcassets/Icons/Contents.json",
            "Shop/Art.xcassets/leaf.colorset/Contents.json", "Shop/__Snapshots__/Home.vitrine.png",
            "Shop/.hidden/a.yaml", "Pods/Kit/logo.png", "out/report.json", "out/junit.xml", "out/actual/a.vitrine.png",
        ]
        project = try Scratch(Dictionary(uniqueKeysWithValues: paths.map { ($0, "") }))
    }

    private func relative(_ paths: [String]) -> [String] {
        paths.map { Files.path(Files.canonical($0), below: Files.canonical(project.root)) ?? $0 }
    }

    @Test func inputsLeaveOutWhatXcodeAndVitrineMade() {
        #expect(
            relative(InputFiles.below(project.root).paths)
                == ["Shop/Base.lproj/Main.storyboard", "Shop/Home.swift", "Shop/menu.json"])
    }

    @Test func resourcesCountACatalogALanguageAndABundleAsOneEach() {
        let direct = ["Art.xcassets", "Base.lproj", "Sounds.bundle", "menu.json", "scene.schema.json"].map {
            "Shop/\($0)"
        }
        #expect(relative(ResourceFiles.beside(project["Shop"])) == direct)
        #expect(Set(relative(ResourceFiles.below(project["Shop"]))) == Set(direct + ["Shop/Images/photo.png"]))
    }

    @Test func aStoryboardSeesItsProjectButNotItsDependencies() throws {
        try project.write("", to: "Shared/banner.png")
        let near = relative(ResourceFiles.near(nib: project["Shop/Base.lproj/Main.storyboard"]))
        #expect(near.suffix(2) == ["Shop/Images/photo.png", "Shared/banner.png"])
        #expect(!near.contains("Pods/Kit/logo.png"))
    }

    @Test func listsTheSetsOfACatalog() throws {
        try project.shell("mkdir Shop/Art.xcassets/deleted.imageset")
        #expect(
            ResourceFiles.assets(inCatalog: project["Shop/Art.xcassets"]).map(Files.name) == [
                "star.imageset", "leaf.colorset",
            ])
    }

    @Test func aCircleOfLinksEndsAndStoredFilesAreNotLookedForBehindLinks() throws {
        let other = try Scratch(["__Snapshots__/theirs.vitrine.png": ""])
        try project.shell("ln -s .. Shop/up && ln -s '\(other.root)' Shop/other")
        #expect(InputFiles.below(project.root).paths.count == 3)
        let references = InputFiles.stored(below: project.root).filter { $0.hasSuffix(".vitrine.png") }
        #expect(relative(references) == ["Shop/__Snapshots__/Home.vitrine.png"])
    }
}
