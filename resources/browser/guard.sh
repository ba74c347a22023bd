profile=$1
shift
"$@" &
read -r _
kill -9 $!
wait
sleep 0.3
rm -rf "$profile"
