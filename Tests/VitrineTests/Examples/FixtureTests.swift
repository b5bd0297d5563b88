import Foundation
import Testing
import VitrineFiles
import VitrineImages
import VitrineScenes

@testable import VitrineSnapshots

struct FixtureTests {
    @Test(arguments: Project.scenes)
    func matchesItsReference(path: String) async throws {
        let picture = try await MainActor.run { try Scene(contentsOf: Project.fixture(path)).stage().picture() }
        let name = String(path.dropLast(".yaml".count))
        let location = SnapshotLocation(
            name: name, folder: Project.fixture(Files.folder(of: path) + "/__Snapshots__"),
            stem: (name as NSString).lastPathComponent, suffix: "png", artifacts: "\(Project.root)/Output/Failures")
        // The references were recorded on Debian 12. Other systems ship other releases of the fonts.
        let recorded = try Manifest.read(from: PNGFile(Files.read(location.reference))).get()
        let tolerance = recorded.fonts == Manifest(picture).fonts ? .exact : SnapshotTolerance(channel: 2, share: 0.06)
        let outcome = Snapshot(.image(picture, tolerance), at: location).verify(recording: .never)
        #expect(outcome.status == .passed, "\(([outcome.headline] + outcome.details).joined(separator: "\n"))")
        #expect(picture.warnings == [])
    }
}
