// This would not compile, so the tests pass only if vitrine.json is obeyed.
import MapKit

let map = MKMapView()
